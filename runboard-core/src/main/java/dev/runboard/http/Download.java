package dev.runboard.http;

import java.io.IOException;
import java.io.OutputStream;

/** A body that is made as it is sent. */
@FunctionalInterface
public interface Download {
    /**
     * Blocks for as long as the reader takes, so it is not for an event loop. If it throws, the adapter must break the
     * response off, so that half a file does not pass for a whole one.
     */
    void writeTo(OutputStream out) throws IOException;
}
