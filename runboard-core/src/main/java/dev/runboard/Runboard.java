package dev.runboard;

import dev.runboard.mount.ConsoleBuilder;

/**
 * One application's console. An adapter makes it, and in Spring Boot and Micronaut it is a bean, which a test can give to
 * {@code Scenarios.asTests}. It is safe to share between threads. Do not implement this interface.
 */
public interface Runboard extends AutoCloseable {
    /** For a console that no adapter mounts, such as one that only gives a test its scenarios, hooks and judge. */
    static RunboardBuilder builder() {
        return new ConsoleBuilder();
    }

    /** False where {@code runboard.enabled=false}: then nothing is mounted. */
    boolean enabled();

    /** Where it is mounted below the context path, such as {@code /test-runs}. */
    String path();

    /**
     * Ends the streams, cancels the runs, gives cleanups a few seconds, and lets go of every thread and file. It never
     * throws. An adapter closes the console that it has made.
     */
    @Override
    void close();
}
