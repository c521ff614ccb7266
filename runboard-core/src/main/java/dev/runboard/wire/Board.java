package dev.runboard.wire;

import dev.runboard.model.RunSummary;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that the board page and the status strip show.
 *
 * @param runs every live run, then the finished ones on the board, each newest first
 * @param suites those with a live run first, then by their latest run
 * @param progress of each live run, by its id
 * @param total how many runs are stored, the archive included
 * @param notices operational trouble, such as a full disk
 * @param models changes whenever an Event Model does; 0 while there is none
 * @param plans changes whenever the state of a plan or a ladder does
 * @param notified the cursor of the latest notification, if there has been one
 * @param marks by run id, for the runs that have any
 */
public record Board(
        List<RunSummary> runs,
        List<SuiteRow> suites,
        Map<String, RunProgress> progress,
        Retention retention,
        int total,
        List<String> notices,
        long models,
        @Nullable Long notified,
        long plans,
        QueueState queue,
        List<RunnerEntry> runners,
        List<BuildEntry> builds,
        Map<String, RunMarks> marks) {}
