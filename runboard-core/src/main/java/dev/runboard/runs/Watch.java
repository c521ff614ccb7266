package dev.runboard.runs;

/** A listener's place in the feed of {@link RunChange}s. */
public interface Watch extends AutoCloseable {
    /** The listener is not called after this returns. */
    @Override
    void close();
}
