package dev.runboard.http.api;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.http.Input;
import dev.runboard.http.Request;
import dev.runboard.http.Response;
import dev.runboard.json.Gzip;
import dev.runboard.runs.RunView;
import java.io.IOException;

/** Answers with one chunk of a run's compact outline, packed as it is kept unless the caller cannot take that. */
final class OutlineRoute {
    private OutlineRoute() {}

    static Response answer(Request request, RunView run) throws IOException {
        byte[] packed = run.chunk(requireNonNullElse(Input.number(request, "chunk", Integer.MAX_VALUE), 0L)
                .intValue());
        return request.takesGzip()
                ? Response.bytes(200, "application/json", packed).with("Content-Encoding", "gzip")
                : Response.bytes(200, "application/json", Gzip.unpack(packed));
    }
}
