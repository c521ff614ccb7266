package dev.runboard.system.harness;

/** A running application with the console in it, on loopback. */
public interface Host extends AutoCloseable {
    /** The console's address, with no trailing slash. */
    String mount();

    @Override
    void close();
}
