package dev.runboard.replicas;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The processes that serve one board, as one of them sees them. Listeners are called one at a time, on one thread. */
public interface Replicas extends AutoCloseable {

    /** This replica's present life. */
    Replica self();

    /** Those that have not left or been declared dead, oldest first, as last heard. It does no I/O. */
    List<Replica> living();

    /** Empty during a takeover. */
    Optional<Replica> coordinator();

    default boolean coordinates() {
        return coordinator().filter(self()::equals).isPresent();
    }

    /** The fence of one of this replica's lives, which stays shut once that life is over. */
    Fence fence(Replica life);

    /** Stands for coordinator. A {@code begin} that throws is called again soon. Closing does not call {@code end}. */
    void onCoordinating(Takeover begin, Runnable end) throws IOException;

    /** This replica was declared dead. The listener gives up what it held, and only then does it join anew. */
    void onExpelled(Runnable listener);

    /** The others that have missed several renewals, and may be about to be declared dead. It does no I/O. */
    List<Replica> silent();

    Relay relay();

    /** Leaves, so that the others take over at once. */
    @Override
    void close();

    /** Builds what only the coordinator has. */
    @FunctionalInterface
    interface Takeover {
        void begin(Fence term) throws IOException;
    }
}
