package dev.runboard.wire;

import java.util.List;

/**
 * The latest result of each scenario that has one in a stored run.
 *
 * @param more older runs are still unread: ask again
 */
public record LastRunList(List<LastRun> results, boolean more) {}
