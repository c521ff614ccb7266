package dev.runboard.junit.host;

import dev.runboard.worker.TestScope;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The classes of a module that Surefire would look into. */
final class TestClasses {
    private static final String ENDING = ".class";

    private final List<String> roots;
    private final ClassPatterns patterns;
    private @Nullable Set<String> files;

    TestClasses(TestScope scope) {
        roots = scope.roots();
        patterns = new ClassPatterns(scope.includes(), scope.excludes());
    }

    /** Sorted, so that every run has one order. */
    List<String> names() {
        return inRoots().stream().filter(patterns::allow).sorted().toList();
    }

    /** It reads no folder where a look at one file will do. */
    boolean holds(String name) {
        String file = name.replace('.', '/') + ENDING;
        return patterns.allow(name)
                && (roots.stream().anyMatch(root -> new File(root, file).isFile())
                        || inRoots().contains(name));
    }

    /** Loads it, and the types that an engine will meet in it, without running its initializer. */
    static Class<?> load(String name) throws ClassNotFoundException {
        Class<?> loaded = Class.forName(name, false, Thread.currentThread().getContextClassLoader());
        for (Class<?> type = loaded; type != null; type = type.getSuperclass()) {
            var unused = type.getDeclaredMethods();
        }
        return loaded;
    }

    private Set<String> inRoots() {
        if (files == null) {
            files = roots.stream()
                    .flatMap(root -> filesIn(Path.of(root)).stream())
                    .filter(file ->
                            file.endsWith(ENDING) && !file.endsWith("-info" + ENDING) && !file.startsWith("META-INF/"))
                    .map(file ->
                            file.substring(0, file.length() - ENDING.length()).replace('/', '.'))
                    .collect(Collectors.toSet());
        }
        return files;
    }

    private static List<String> filesIn(Path root) {
        try {
            if (Files.isDirectory(root)) {
                try (Stream<Path> below = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
                    return below.map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
                            .toList();
                }
            } else if (Files.exists(root)) {
                try (ZipFile jar = new ZipFile(root.toFile())) {
                    return jar.stream().map(ZipEntry::getName).toList();
                }
            }
            return List.of();
        } catch (IOException e) {
            throw new UncheckedIOException("The test classes in " + root + " cannot be read.", e);
        }
    }
}
