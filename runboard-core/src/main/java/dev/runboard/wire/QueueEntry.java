package dev.runboard.wire;

import dev.runboard.model.Origin;
import dev.runboard.model.RunStatus;
import org.jspecify.annotations.Nullable;

/**
 * A run that this application is executing, or that waits for a slot.
 *
 * @param startedAt absent while it waits
 * @param position its place in line, from 1; 0 once it is active
 * @param behind how many runs hold a slot or wait ahead of it; 0 once it is active
 * @param outside it runs beside the queue, and holds no slot
 * @param cancelling it has been told to stop, and is cleaning up
 * @param heldFor what it waits for besides a slot: its runner, its page, or the host after a restart
 * @param lostOnRestart why a restart would cancel it; absent if it would come back
 * @param replica the name of the replica that executes it; absent with the file store, and while it waits
 */
public record QueueEntry(
        String run,
        RunStatus status,
        Origin origin,
        int tests,
        long queuedAt,
        @Nullable Long startedAt,
        int position,
        int behind,
        boolean outside,
        boolean cancelling,
        @Nullable String heldFor,
        @Nullable String lostOnRestart,
        @Nullable String replica) {}
