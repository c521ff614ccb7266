package dev.runboard.junit.publishing;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Drops what it is given. It only greets a board, which loads the JDK's HTTP client. */
final class Rehearsal implements Destination {
    private final @Nullable String url;

    Rehearsal(@Nullable String url) {
        this.url = url;
    }

    @Override
    public boolean answers() throws Refused {
        if (url != null) {
            new BoardClient(url, null, false).answers();
        }
        return true;
    }

    @Override
    public void append(String runId, byte[] lines) {}

    @Override
    public void attach(String runId, String file, byte[] content) {}

    @Override
    public Optional<String> silence() {
        return Optional.empty();
    }
}
