package dev.runboard.cli.suite;

import dev.runboard.checkout.Project;
import dev.runboard.cli.project.TestModule;
import dev.runboard.cli.terminal.CommandFailure;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A class path as it was typed, or as a file holds it now. Relative paths start at the project's folder. */
record GivenClassPath(Path folder, String text, List<Path> givenRoots) {
    private static final Pattern OF_TESTS = Pattern.compile("test.*|.*[a-z]Test|.*-tests?(-classes)?");

    Optional<Path> file() {
        return text.startsWith("@") ? Optional.of(folder.resolve(text.substring(1))) : Optional.empty();
    }

    /** They need not exist. */
    List<Path> entries() {
        try {
            List<Path> entries = new ArrayList<>();
            String all = file().isPresent() ? Files.readString(file().get()) : text;
            for (String entry : all.split("\\R|" + File.pathSeparator, -1)) {
                if (entry.matches("(.*[/\\\\])?\\*")) {
                    entries.addAll(jarsIn(folder.resolve(entry.replace("*", ""))));
                } else if (!entry.isBlank()) {
                    entries.add(folder.resolve(entry.strip()).normalize());
                }
            }
            return entries;
        } catch (IOException | InvalidPathException e) {
            throw new CommandFailure(
                    "The class path cannot be read (" + e + "). Build the project first, or correct --class-path.");
        }
    }

    private static List<Path> jarsIn(Path libraries) throws IOException {
        try (Stream<Path> files = Files.list(libraries)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        }
    }

    /** Throws a {@link CommandFailure} if it has no test classes. */
    TestModule module() {
        List<Path> entries = entries().stream().filter(Files::exists).toList();
        List<Path> roots = givenRoots.isEmpty()
                ? entries.stream().filter(this::holdsTests).toList()
                : givenRoots.stream()
                        .map(root -> folder.resolve(root).normalize())
                        .toList();
        if (roots.isEmpty()) {
            throw new CommandFailure(
                    "Of the " + entries.size() + " entries of the class path that exist, none is a folder of"
                            + " test classes. Build the tests first, or name their folder with --test-root.");
        }
        for (Path root : roots) {
            if (!entries.contains(root)) {
                throw new CommandFailure("The test root " + root
                        + (Files.exists(root)
                                ? " is not on the class path. Add it there."
                                : " does not exist. Build the tests first."));
            }
        }
        Project project = Project.in(folder);
        return new TestModule(
                project.module(),
                folder,
                entries,
                roots,
                List.of("-ea"),
                Map.of(),
                Map.of(),
                null,
                List.of("**/*"),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                Map.of(),
                0);
    }

    private boolean holdsTests(Path entry) {
        Path telling = entry.startsWith(folder) ? folder.relativize(entry) : entry.getFileName();
        List<String> names = new ArrayList<>();
        if (telling != null) {
            telling.forEach(name -> names.add(name.toString()));
        }
        return Files.isDirectory(entry)
                && !names.contains("resources")
                && !names.contains("testFixtures")
                && names.stream().anyMatch(OF_TESTS.asMatchPredicate());
    }
}
