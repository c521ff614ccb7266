package dev.runboard.cli.project;

import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.store.OwnerOnly;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Lets several commands watch one project. One of them builds at a time, and leaves its result for the others, so they
 * agree, and none rewrites classes that another is already running.
 */
final class Workspace {
    private static final long PAUSE_MILLIS = 50;

    /** A result, and the sources that it is of. */
    record Outcome(BuildResult result, List<Path> sources, String fingerprint, long startedAt, long endedAt) {}

    @FunctionalInterface
    interface Work {
        Outcome build() throws IOException;
    }

    private final Path folder;
    private final Path lock;
    private final Path latest;
    private final long since = System.currentTimeMillis();

    Workspace(SuiteProject project, Path home) {
        folder = home.resolve(".builds");
        lock = folder.resolve(Fingerprint.of(project.workspace()) + ".lock");
        latest = folder.resolve(Fingerprint.of(List.of(project.folder(), project.recipe())) + ".json");
    }

    /** Another command's build of these very sources, or else a new one. Empty if it is stopped. */
    Optional<Outcome> outcome(Work work, BooleanSupplier stop) throws IOException, InterruptedException {
        OwnerOnly.createFolders(folder);
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            while (channel.tryLock() == null) {
                if (stop.getAsBoolean()) {
                    return Optional.empty();
                }
                Thread.sleep(PAUSE_MILLIS);
            }
            Optional<Outcome> shared = left().filter(this::isCurrent);
            if (shared.isPresent()) {
                return shared;
            }
            Outcome own = work.build();
            if (stop.getAsBoolean()) {
                return Optional.empty();
            }
            OwnerOnly.write(latest, Json.write(own), StandardCopyOption.REPLACE_EXISTING);
            return Optional.of(own);
        }
    }

    /** One from before this command started may have had other dependencies, or another JDK. */
    private boolean isCurrent(Outcome outcome) {
        return outcome.endedAt() >= since
                && outcome.fingerprint().equals(Sources.fingerprintNow(outcome.sources()))
                && isIntact(outcome.result());
    }

    /** Whether no clean has taken its classes away since. */
    static boolean isIntact(BuildResult result) {
        return result.suite() == null
                || result.suite().modules().stream()
                        .flatMap(module -> module.classPath().stream())
                        .allMatch(Files::exists);
    }

    /** A result holds the tests' environment, which is not to lie about. */
    void leave() {
        try {
            Files.deleteIfExists(latest);
        } catch (IOException inUse) {
            // The next build replaces it.
        }
    }

    private Optional<Outcome> left() {
        try {
            return Optional.of(Json.read(Files.readAllBytes(latest), Outcome.class));
        } catch (IOException | MalformedJsonException none) {
            return Optional.empty();
        }
    }
}
