package dev.runboard.host;

import java.net.URI;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Takes published reports in place of the folder {@code runboard.publish.folder}. Supply one as a bean, on the builder
 * or in {@code META-INF/services}.
 *
 * <p>It is called on one background thread, a report at a time, and once for each ending of a run. It is called again
 * only if somebody publishes again after a failure, or after the run came back to life; it should then replace what it
 * has under the run's id. After {@code runboard.publish.timeout-seconds} its thread is interrupted.
 */
@FunctionalInterface
public interface ReportSink {
    /**
     * Stores the report of one run.
     *
     * @param run with the review that the report shows
     * @param report the whole HTML file, named after the suite and the run. Copy, move or stream it: it is deleted when
     *     this returns
     * @return where the report can be read, which every viewer is shown; or null
     * @throws Exception fails the publication. Viewers are shown the message, masked
     */
    @Nullable
    URI publish(EndedRun run, Path report) throws Exception;
}
