package dev.runboard.store;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** The bytes of one log. An interrupt breaks nothing. It is not thread-safe. */
public interface LogBytes {
    /** 0 if there is no log yet. */
    long size() throws IOException;

    /** What lies from there on, fetched as it is read. */
    InputStream from(long position) throws IOException;

    /** Cuts slices out. The places give, for each, the bytes between it and the one before, then its own length. */
    List<byte[]> slices(long[] places) throws IOException;

    /**
     * Adds all of these whole lines or none, and drops the run's summary, contents and ejection.
     *
     * @throws LogMoved if the log's last whole line does not end at {@code end}
     */
    void append(long end, LineBuffer lines) throws IOException;

    /** Lets go of what an append holds open. A later one opens it again. */
    void release() throws IOException;
}
