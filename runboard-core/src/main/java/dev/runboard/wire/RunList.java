package dev.runboard.wire;

import dev.runboard.model.RunSummary;
import java.util.List;

/** A page of the stored runs that match a query, newest first. */
public record RunList(int total, List<RunSummary> runs) {}
