package dev.runboard.examples.bank.scenarios;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a program that is installed on this machine. */
final class Programs {
    private Programs() {}

    /** The path that is given or, if that is blank, the first of these names on the PATH. Empty if it cannot be run. */
    static Optional<Path> find(String given, String... names) {
        Stream<Path> candidates =
                given.isBlank() ? Stream.of(names).flatMap(Programs::onPath) : Stream.of(Path.of(given));
        return candidates
                .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
                .findFirst();
    }

    private static Stream<Path> onPath(String name) {
        return Stream.of(requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1))
                .filter(folder -> !folder.isBlank())
                .flatMap(folder -> Stream.of(Path.of(folder, name), Path.of(folder, name + ".exe")));
    }
}
