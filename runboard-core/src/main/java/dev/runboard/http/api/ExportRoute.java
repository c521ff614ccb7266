package dev.runboard.http.api;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.formats.exports.ExportFormat;
import dev.runboard.formats.exports.ExportRoom;
import dev.runboard.formats.exports.ReducedRun;
import dev.runboard.formats.report.HtmlReport;
import dev.runboard.http.Input;
import dev.runboard.http.Request;
import dev.runboard.http.Response;
import dev.runboard.runs.Run;
import dev.runboard.trouble.Refusal;
import java.io.IOException;

/** Answers with a run as a file in another format. Each download holds one of the host's threads, so few go at once. */
final class ExportRoute {
    private ExportRoute() {}

    static Response answer(Request request, Run run, ExportRoom room) {
        ExportFormat format = ExportFormat.named(requireNonNullElse(Input.text(request, "format"), "ctrf"));
        if (format == ExportFormat.HTML) {
            HtmlReport.requirePage();
        }
        int places = ExportRoom.placesFor(format, run.summary());
        if (!room.has(places)) {
            throw new Refusal(Refusal.Kind.BUSY, "Too many other exports are being sent. Try again in a moment.");
        }
        ReducedRun snapshot = run.snapshot();
        return Response.download(format.mediaType(), format.fileName(snapshot.summary()), out -> {
                    room.take(places);
                    try {
                        format.write(snapshot, out);
                    } catch (Refusal unreadable) {
                        throw new IOException(unreadable.getMessage(), unreadable);
                    } finally {
                        room.leave(places);
                    }
                })
                .with("Content-Security-Policy", "default-src 'none'; sandbox");
    }
}
