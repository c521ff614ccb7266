package dev.runboard.system.faults;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Where a kiosk keeps its board from one life to the next, and the ways in which that can fail. */
interface Storage {
    /** A fault that lasts until it is closed. */
    interface Fault extends AutoCloseable {
        @Override
        void close() throws IOException;
    }

    Path home();

    /** The JVM options that point a kiosk to it. */
    List<String> options();

    /** Leaves room for no more than a part of this run's next batch. */
    Fault fill(RunningKiosk kiosk, String run) throws IOException;

    Fault makeReadOnly() throws IOException;

    List<Stored> contents() throws IOException;
}
