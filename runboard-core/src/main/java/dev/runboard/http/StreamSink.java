package dev.runboard.http;

import java.io.IOException;

/** An open response, as an adapter presents it. No method may block. */
public interface StreamSink {
    /** Whether the last write has left. While it has not, the viewer is sent nothing, and catches up later. */
    boolean ready() throws IOException;

    void write(byte[] bytes) throws IOException;

    /** Ends the response. It may be called more than once. */
    void close();
}
