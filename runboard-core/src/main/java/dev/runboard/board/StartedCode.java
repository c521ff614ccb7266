package dev.runboard.board;

import dev.runboard.checkout.CodeReading;
import dev.runboard.model.Checkout;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The code that an application started with, which is what its scenarios test whatever is edited or committed later. */
public final class StartedCode {
    private static final Duration LIMIT = Duration.ofSeconds(10);

    private final @Nullable CodeReading reading;
    private @Nullable Checkout code;

    /** It does nothing in an application that may execute no scenario. */
    public StartedCode(boolean executes) {
        reading = executes ? CodeReading.begin(Path.of("").toAbsolutePath(), LIMIT) : null;
    }

    /** The first run settles it for all, and waits for nothing. */
    synchronized Checkout of(Deployment deployment) {
        if (code == null) {
            Checkout found = Optional.ofNullable(reading)
                    .flatMap(begun -> begun.await(() -> true))
                    .orElse(new Checkout(null, null, null, null));
            String start = UUID.randomUUID().toString().substring(0, 18);
            boolean released = deployment.release != null && deployment.release.commit() != null;
            String edits = found.path() == null && released ? Checkout.NO_EDITS : found.edits();
            // Which edits a build had cannot be told afterwards, so they equal those of no other start.
            code = new Checkout(
                    found.repository(),
                    found.path(),
                    found.branch(),
                    found.commit(),
                    deployment.builtWithEdits ? start : edits,
                    start);
        }
        return code;
    }

    public void close() {
        if (reading != null) {
            reading.stop();
        }
    }
}
