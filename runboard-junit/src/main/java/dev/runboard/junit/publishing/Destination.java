package dev.runboard.junit.publishing;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Where a run's events go. An {@code IOException} means that the same call may work later. */
interface Destination {
    /** A failure that asking again will not mend. Its message is a whole explanation. */
    final class Refused extends Exception {
        private static final long serialVersionUID = 1;

        /** It may well take less. */
        final boolean tooLarge;

        Refused(String explanation) {
            this(explanation, false);
        }

        Refused(String explanation, boolean tooLarge) {
            super(explanation);
            this.tooLarge = tooLarge;
        }
    }

    /** Whether it is there to be written to. It is asked once, and loads no Jackson. */
    boolean answers() throws Refused;

    /** Appends lines of a log. Giving it the same lines again does no harm. */
    void append(String runId, byte[] lines) throws IOException, Refused;

    void attach(String runId, String file, byte[] content) throws IOException, Refused;

    /** Values that must not appear in what it gets. */
    default List<String> secrets() {
        return List.of();
    }

    /** The explanation if it stays silent until the JVM ends; absent if nobody expected it to answer. */
    Optional<String> silence();
}
