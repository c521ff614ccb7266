package dev.runboard.http;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.json.Gzip;
import dev.runboard.runs.RunView;
import java.io.IOException;

/** Answers with one chunk of a run's compact outline, packed as it is kept unless the caller cannot take that. */
final class OutlineRoute {
    private OutlineRoute() {}

    static Response answer(Request request, RunView run) throws IOException {
        byte[] packed = run.chunk(requireNonNullElse(Input.number(request, "chunk", Integer.MAX_VALUE), 0L)
                .intValue());
        return Pages.takesGzip(request)
                ? Response.bytes(200, "application/json", packed).with("Content-Encoding", "gzip")
                : Response.bytes(200, "application/json", Gzip.unpack(packed));
    }
}
