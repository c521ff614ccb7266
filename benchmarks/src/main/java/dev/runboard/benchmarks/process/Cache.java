package dev.runboard.benchmarks.process;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where downloads and slow inputs are kept between runs, outside the checkout. It is safe to delete. */
public final class Cache {
    private Cache() {}

    public static Path folder(String name) throws IOException {
        String usual = Path.of(System.getProperty("user.home"), ".cache").toString();
        return Files.createDirectories(
                Path.of(requireNonNullElse(System.getenv("XDG_CACHE_HOME"), usual), "runboard-bench", name));
    }
}
