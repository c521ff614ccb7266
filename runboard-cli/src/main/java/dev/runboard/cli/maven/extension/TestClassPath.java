package dev.runboard.cli.maven.extension;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;

/** A module's test class path, with the launcher and engines that Surefire would add to it. */
final class TestClassPath {
    private static final String LAUNCHER = "org.junit.platform:junit-platform-launcher";
    private static final String PLATFORM = "org.junit.platform:junit-platform-commons";
    private static final String JUPITER = "org.junit.jupiter:junit-jupiter-";
    /** For a project that has JUnit 4 alone, and so no version of the Platform to match. */
    private static final String VINTAGE = "org.junit.vintage:junit-vintage-engine:5.14.5";

    private final MavenSession session;
    private final MavenProject project;
    private final Map<String, String> versions = new HashMap<>();
    private final Set<String> entries = new LinkedHashSet<>();

    TestClassPath(MavenSession session, MavenProject project) {
        this.session = session;
        this.project = project;
    }

    /** Empty where there is nothing for the JUnit Platform to run. */
    Set<String> of(Plugin surefire, Xpp3Dom configuration) throws Exception {
        String tests = valueOf(
                configuration, "testClassesDirectory", project.getBuild().getTestOutputDirectory());
        if (!project.getBasedir().toPath().resolve(tests).toFile().isDirectory()) {
            return Set.of();
        }
        entries.add(tests);
        entries.add(
                valueOf(configuration, "classesDirectory", project.getBuild().getOutputDirectory()));
        addDependencies(valuesOf(configuration, "classpathDependencyExcludes"));
        entries.addAll(valuesOf(configuration, "additionalClasspathElements"));
        for (Xpp3Dom list : configuration.getChildren("additionalClasspathDependencies")) {
            for (Xpp3Dom extra : list.getChildren()) {
                resolve(Stream.of("groupId", "artifactId", "version")
                        .map(part -> valueOf(extra, part, ""))
                        .collect(Collectors.joining(":")));
            }
        }
        for (org.apache.maven.model.Dependency engine : surefire.getDependencies()) {
            if (engine.getArtifactId().endsWith("-engine")) {
                resolve(engine.getGroupId() + ":" + engine.getArtifactId() + ":" + engine.getVersion());
            }
        }
        if (!versions.containsKey(PLATFORM) && versions.containsKey("junit:junit")) {
            resolve(VINTAGE);
        }
        addMatching(JUPITER + "engine", JUPITER + "api");
        addMatching(LAUNCHER, PLATFORM);
        return versions.containsKey(LAUNCHER) ? entries : Set.of();
    }

    private void addDependencies(List<String> excluded) {
        // The last plugin to run has narrowed them to its own scope.
        project.setArtifactFilter(any -> true);
        for (Artifact artifact : project.getArtifacts()) {
            String name = artifact.getGroupId() + ":" + artifact.getArtifactId();
            if (artifact.getArtifactHandler().isAddedToClasspath()
                    && artifact.getFile() != null
                    && excluded.stream().noneMatch(pattern -> matches(pattern, name))) {
                versions.put(name, artifact.getBaseVersion());
                entries.add(artifact.getFile().getPath());
            }
        }
    }

    private static boolean matches(String pattern, String name) {
        return name.matches(Pattern.quote(pattern).replace("*", "\\E.*\\Q") + "(:.*)?");
    }

    private void addMatching(String wanted, String present) throws Exception {
        if (!versions.containsKey(wanted) && versions.containsKey(present)) {
            resolve(wanted + ":" + versions.get(present));
        }
    }

    /** What the module has already keeps its version. */
    @SuppressWarnings("deprecation") // the one look-up that every Maven from 3 on has
    private void resolve(String coordinates) throws Exception {
        CollectRequest tree = new CollectRequest(
                new Dependency(new DefaultArtifact(coordinates), "runtime"), project.getRemoteProjectRepositories());
        DependencyRequest missing = new DependencyRequest(
                tree,
                (node, parents) -> node.getArtifact() != null && !versions.containsKey(nameOf(node.getArtifact())));
        for (ArtifactResult result : session.getContainer()
                .lookup(RepositorySystem.class)
                .resolveDependencies(session.getRepositorySession(), missing)
                .getArtifactResults()) {
            versions.put(nameOf(result.getArtifact()), result.getArtifact().getBaseVersion());
            entries.add(result.getArtifact().getFile().getPath());
        }
    }

    private static String nameOf(org.eclipse.aether.artifact.Artifact artifact) {
        return artifact.getGroupId() + ":" + artifact.getArtifactId();
    }

    private static String valueOf(Xpp3Dom parent, String name, String otherwise) {
        Xpp3Dom child = parent.getChild(name);
        return child == null ? otherwise : requireNonNullElse(child.getValue(), otherwise);
    }

    private static List<String> valuesOf(Xpp3Dom parent, String name) {
        Xpp3Dom list = parent.getChild(name);
        return Stream.concat(Stream.of(list), Stream.of(list.getChildren()))
                .flatMap(node -> Stream.ofNullable(node.getValue()))
                .flatMap(value -> Stream.of(value.split(",", -1)))
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .toList();
    }
}
