package dev.runboard.cli.maven.extension;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;

/**
 * Maven never removes the copy of a deleted resource, nor always the class of a deleted source. Once a source is gone,
 * its output folder is emptied, since only the compilers know which files came from it.
 */
final class StaleOutput {
    private StaleOutput() {}

    static void clear(MavenProject project) throws IOException {
        if (!project.getPackaging().equals("pom")) {
            Path target = Path.of(project.getBuild().getDirectory()).normalize();
            clear(target, "main", project.getBuild().getOutputDirectory(), SourceRoots.ofMain(project));
            clear(target, "test", project.getBuild().getTestOutputDirectory(), SourceRoots.ofTests(project));
        }
    }

    private static void clear(Path target, String kind, String folder, Set<Path> roots) throws IOException {
        Path output = Path.of(folder).normalize();
        // A folder elsewhere may hold files that no build can bring back.
        if (!output.startsWith(target) || output.equals(target)) {
            return;
        }
        Set<String> sources = new TreeSet<>();
        for (Path root : roots) {
            filesIn(root).stream()
                    .filter(file -> !nameOf(file).matches("[.#].*|.*~"))
                    .forEach(file -> sources.add(file.toString()));
        }
        Path listing = target.resolve("maven-status/runboard-" + kind + "-sources.lst");
        boolean stale =
                Files.exists(listing) ? !sources.containsAll(Files.readAllLines(listing)) : hasOrphan(output, sources);
        if (stale) {
            for (Path file : filesIn(output)) {
                Files.deleteIfExists(file);
            }
        }
        Files.createDirectories(target.resolve("maven-status"));
        Files.write(listing, sources);
    }

    /** With no listing to go by, a file that is named for no source may be left over. */
    private static boolean hasOrphan(Path output, Set<String> sources) throws IOException {
        Set<String> stems = sources.stream().map(file -> stemOf(Path.of(file))).collect(Collectors.toSet());
        return filesIn(output).stream().anyMatch(file -> !stems.contains(stemOf(file)));
    }

    private static String stemOf(Path file) {
        return nameOf(file).replaceFirst("[$.].*", "");
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    private static List<Path> filesIn(Path root) throws IOException {
        if (!Files.exists(root)) {
            return List.of();
        }
        try (Stream<Path> all = Files.walk(root)) {
            return all.filter(Files::isRegularFile).toList();
        }
    }
}
