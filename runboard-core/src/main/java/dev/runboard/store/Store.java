package dev.runboard.store;

import dev.runboard.replicas.Fence;
import java.io.Closeable;
import java.nio.file.Path;

/**
 * All that one board keeps, safe for any thread. Word a failure of any part with {@link StoreFault#explain}.
 */
public interface Store extends Closeable {
    RunStore runs();

    /** The same store, whose documents can be written only while one term of a coordinator lasts. */
    Store during(Fence term);

    /** Where replicas share the store, only the coordinator's writes are taken. */
    Documents documents(String kind);

    /** Like {@link #documents}, but each is named after a run, and writing it is a change of that run. */
    Documents runDocuments(String kind);

    /** Documents in {@link #local}, which no other replica sees. */
    Documents localDocuments(String kind);

    /** A folder of this process's own, which is not made yet. Where the store is shared, it may vanish. */
    Path local(String name);

    /** Whether all of it will be gone after a restart. */
    boolean isTemporary();
}
