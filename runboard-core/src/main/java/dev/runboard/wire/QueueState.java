package dev.runboard.wire;

import java.util.List;

/**
 * The queue of an environment.
 *
 * @param enabled false where every run starts at once
 * @param busy how many of the slots are taken
 * @param capacity how many runs may wait
 * @param active in the order in which they started
 * @param waiting the next one first
 */
public record QueueState(
        String environment,
        boolean enabled,
        int slots,
        int busy,
        int capacity,
        List<QueueEntry> active,
        List<QueueEntry> waiting) {}
