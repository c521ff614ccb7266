package dev.runboard.wire;

import dev.runboard.model.RunSummary;
import java.util.List;

/**
 * All that the board page and the status strip show.
 *
 * @param runs every live run, then the latest finished ones, each newest first
 * @param total how many runs are stored
 * @param notices operational trouble, such as a full disk
 */
public record Board(List<RunSummary> runs, int total, List<String> notices) {}
