package dev.runboard.system.faults;

import java.nio.file.Path;

/** The stores that every fault is tried on. */
enum Store {
    FILES,
    POSTGRES;

    /** An empty one. */
    Storage open(Path home) {
        return this == FILES ? new FileStorage(home) : new PostgresStorage(home);
    }
}
