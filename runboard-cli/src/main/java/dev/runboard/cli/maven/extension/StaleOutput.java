package dev.runboard.cli.maven.extension;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.model.Build;
import org.apache.maven.project.MavenProject;

/**
 * Maven never removes the copy of a deleted resource, nor always the class of a deleted source. It overlooks a source that
 * is older than its class, as one is that was saved while the compiler ran. Older compiler plugins also overlook a
 * dependency that an earlier build compiled, whose constants are copied into these classes. In such cases the output folder
 * is emptied, since only the compilers know which files came from which.
 */
final class StaleOutput {
    private StaleOutput() {}

    /** @param needed the modules that it depends on, which have been built */
    static void clear(MavenProject project, List<MavenProject> needed) throws IOException {
        if (project.getPackaging().equals("pom")) {
            return;
        }
        long neededAt = 0;
        for (MavenProject other : needed) {
            neededAt = Math.max(neededAt, compiledAt(other));
        }
        long neededByTestsAt = Math.max(neededAt, compiledAt(project));
        Build build = project.getBuild();
        Path target = Path.of(build.getDirectory()).normalize();
        clear(target, "main", build.getOutputDirectory(), SourceRoots.ofMain(project), neededAt);
        clear(target, "test", build.getTestOutputDirectory(), SourceRoots.ofTests(project), neededByTestsAt);
    }

    private static long compiledAt(MavenProject project) throws IOException {
        return newestClassOf(filesIn(Path.of(project.getBuild().getOutputDirectory())))
                .orElse(0);
    }

    private static OptionalLong newestClassOf(List<Path> files) {
        return files.stream()
                .filter(file -> nameOf(file).endsWith(".class"))
                .mapToLong(file -> file.toFile().lastModified())
                .max();
    }

    private static void clear(Path target, String kind, String folder, Set<Path> roots, long neededAt)
            throws IOException {
        Path output = Path.of(folder).normalize();
        // A folder elsewhere may hold files that no build can bring back.
        if (!output.startsWith(target) || output.equals(target)) {
            return;
        }
        Map<String, String> sources = new TreeMap<>();
        for (Path root : roots) {
            filesIn(root).stream()
                    .filter(file -> !nameOf(file).matches("[.#].*|.*~"))
                    .forEach(file -> sources.put(file.toString(), stampOf(file)));
        }
        Path listing = target.resolve("maven-status/runboard-" + kind + "-sources.properties");
        List<Path> built = filesIn(output);
        boolean outdated = newestClassOf(built).orElse(neededAt) < neededAt;
        if (outdated
                || (Files.exists(listing)
                        ? hasOverlookedChange(listing, sources, built)
                        : hasOrphan(built, sources.keySet()))) {
            for (Path file : built) {
                Files.deleteIfExists(file);
            }
        }
        Files.createDirectories(target.resolve("maven-status"));
        Properties now = new Properties();
        now.putAll(sources);
        try (OutputStream out = Files.newOutputStream(listing)) {
            now.store(out, null);
        }
    }

    /** The key tells a file from one of the same size and time that was renamed over it. */
    private static String stampOf(Path file) {
        try {
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            return facts.lastModifiedTime() + " " + facts.size() + " " + facts.fileKey();
        } catch (IOException gone) {
            return "";
        }
    }

    private static boolean hasOverlookedChange(Path listing, Map<String, String> sources, List<Path> built)
            throws IOException {
        Properties before = new Properties();
        try (InputStream in = Files.newInputStream(listing)) {
            before.load(in);
        }
        long builtAt = built.stream()
                .mapToLong(file -> file.toFile().lastModified())
                .max()
                .orElse(0);
        // A file that is gone has the time 0.
        return before.stringPropertyNames().stream()
                .anyMatch(file -> !before.getProperty(file).equals(sources.get(file))
                        && new File(file).lastModified() <= builtAt);
    }

    /** With no listing to go by, a file that is named for no source may be left over. */
    private static boolean hasOrphan(List<Path> built, Set<String> sources) {
        Set<String> stems = sources.stream().map(file -> stemOf(Path.of(file))).collect(Collectors.toSet());
        return built.stream().anyMatch(file -> !stems.contains(stemOf(file)));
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
