package dev.runboard.formats.report;

import dev.runboard.model.SourceName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The block {@code index}, which says what the others are.
 *
 * @param details for each block {@code details-N}, from 0, the id of its first test
 * @param frames how many blocks {@code frames-N} there are
 * @param clock the time of the run's last event
 * @param noReplay why there are no frames
 * @param omission what was left out of the attachments
 * @param sources for each block {@code source-N}, from 0, the name of its file
 */
public record ReportIndex(
        List<Long> details,
        int frames,
        long clock,
        @Nullable String noReplay,
        @Nullable String omission,
        List<SourceName> sources) {}
