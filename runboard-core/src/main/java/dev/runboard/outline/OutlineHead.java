package dev.runboard.outline;

import dev.runboard.model.RunSummary;
import java.util.List;

/**
 * What the first chunk says of the whole outline.
 *
 * @param cursor from where to follow the run's changes
 * @param starts for each further chunk, from 1, the id of its first test; tests lie in them in the order of their ids
 */
public record OutlineHead(RunSummary summary, long cursor, List<Long> starts) {}
