package dev.runboard.cli.maven.extension;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.maven.model.Resource;
import org.apache.maven.project.MavenProject;

/** Where a module's sources and resources lie. What the build generates is left out. */
final class SourceRoots {
    private SourceRoots() {}

    static Set<Path> ofMain(MavenProject project) {
        return of(project, "src/main", project.getCompileSourceRoots(), project.getResources());
    }

    static Set<Path> ofTests(MavenProject project) {
        return of(project, "src/test", project.getTestCompileSourceRoots(), project.getTestResources());
    }

    private static Set<Path> of(MavenProject project, String usual, List<String> sources, List<Resource> resources) {
        Path base = project.getBasedir().toPath();
        Path target = Path.of(project.getBuild().getDirectory());
        Set<Path> roots = new TreeSet<>(Set.of(base.resolve(usual)));
        sources.forEach(root -> roots.add(base.resolve(root).normalize()));
        for (Resource resource : resources) {
            Path folder = base.resolve(resource.getDirectory()).normalize();
            if (base.startsWith(folder)) {
                // As for a licence: of a folder that holds the whole module, only what is named.
                resource.getIncludes()
                        .forEach(include -> roots.add(folder.resolve(include.replaceFirst("[^/]*[*?].*", ""))));
            } else {
                roots.add(folder);
            }
        }
        roots.removeIf(root -> root.startsWith(target) || target.startsWith(root));
        return roots;
    }
}
