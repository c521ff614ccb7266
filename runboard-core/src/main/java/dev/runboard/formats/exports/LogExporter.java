package dev.runboard.formats.exports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.json.Json;
import dev.runboard.store.LogFormat;
import java.io.IOException;
import java.io.OutputStream;

/** Writes the run's log. */
final class LogExporter {
    private LogExporter() {}

    static void write(ReducedRun run, OutputStream out) throws IOException {
        out.write(("{\"format\":\"runboard\",\"version\":" + LogFormat.VERSION + "}\n").getBytes(UTF_8));
        run.forEachEvent(event -> {
            out.write(Json.write(event));
            out.write('\n');
        });
    }
}
