package dev.runboard.formats.exports;

import dev.runboard.store.LogFormat;
import java.io.IOException;
import java.io.OutputStream;

/** Writes the run's log. */
final class LogExporter {
    private LogExporter() {}

    static void write(ReducedRun run, OutputStream out) throws IOException {
        out.write(LogFormat.header());
        run.forEachLine(line -> {
            out.write(line);
            out.write('\n');
        });
    }
}
