package dev.runboard.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/** A run that is written out of sight, and joins the store whole or not at all. Closing it deletes what is left. */
public interface Draft extends Closeable {
    /** A local place for what the run is made from. */
    Path source();

    RunLog log();

    AttachedFiles attachments();

    void commit() throws IOException;
}
