package dev.runboard.http.api;

import dev.runboard.http.Request;
import dev.runboard.http.Response;
import dev.runboard.runs.PackedRecording;
import dev.runboard.runs.Run;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.io.IOException;
import java.util.concurrent.Semaphore;

/** Answers with a run's recording, as a file. Each costs heap while it is made, so few are made at once. */
final class RecordingRoute {
    private static final int AT_ONCE = 2;

    private final Semaphore room = new Semaphore(AT_ONCE);

    Response answer(Request request, Run run) throws IOException {
        if (!room.tryAcquire()) {
            throw new Refusal(Kind.BUSY, AT_ONCE + " other recordings are being made. Try again in a moment.");
        }
        try {
            PackedRecording recording = PackedRecording.of(run);
            Response response = request.takesGzip()
                    ? Response.bytes(200, "application/json", recording.gzipped())
                            .with("Content-Encoding", "gzip")
                    : Response.bytes(200, "application/json", recording.plain());
            return response.with("Content-Disposition", "attachment; filename=\"" + run.id() + ".recording.json\"");
        } finally {
            room.release();
        }
    }
}
