package dev.runboard.wire;

import dev.runboard.model.RunSummary;
import java.util.List;

/** For each collection that has been run: the run that is executing it, or else its latest. */
public record CollectionRuns(List<RunSummary> runs) {}
