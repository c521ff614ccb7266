package dev.runboard.http;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.formats.exports.ExportFormat;
import dev.runboard.formats.exports.ReducedRun;
import dev.runboard.formats.report.HtmlReport;
import dev.runboard.runs.Run;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;

/** Answers with a run as a file in another format. Each download holds one of the host's threads, so few go at once. */
final class ExportRoute {
    private static final int AT_ONCE = 8;
    /** A report holds a second outline of its run, so one of more tests than this takes half of the places. */
    private static final int LARGE_REPORT = 20_000;

    private final AtomicInteger underWay = new AtomicInteger();

    Response answer(Request request, Run run) {
        ExportFormat format = ExportFormat.named(requireNonNullElse(Input.text(request, "format"), "ctrf"));
        boolean report = format == ExportFormat.HTML;
        if (report) {
            HtmlReport.requirePage();
        }
        int places = report && run.summary().counts().total() > LARGE_REPORT ? AT_ONCE / 2 : 1;
        if (underWay.get() + places > AT_ONCE) {
            throw new Refusal(Refusal.Kind.BUSY, "Too many other exports are being sent. Try again in a moment.");
        }
        ReducedRun snapshot = run.snapshot();
        return Response.download(format.mediaType(), format.fileName(snapshot.summary()), out -> {
                    underWay.addAndGet(places);
                    try {
                        format.write(snapshot, out);
                    } catch (Refusal unreadable) {
                        throw new IOException(unreadable.getMessage(), unreadable);
                    } finally {
                        underWay.addAndGet(-places);
                    }
                })
                .with("Content-Security-Policy", "default-src 'none'; sandbox");
    }
}
