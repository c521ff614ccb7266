package dev.runboard.formats.report;

import dev.runboard.outline.OutlineChunk;
import java.util.List;

/**
 * A {@link dev.runboard.recording.Frame} without the tests' details. A block {@code frames-N} is a list of these.
 *
 * @param changed what changed in the outline, with the summary and the cursor in its head
 */
public record ReportFrame(long at, long clock, OutlineChunk changed, List<Long> removed) {}
