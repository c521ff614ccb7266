package dev.runboard.engine;

import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.BrowserFile;
import dev.runboard.wire.JudgeAnswer;
import dev.runboard.wire.JudgeRequest;
import java.time.Duration;
import java.util.Base64;

/** What the server does for the steps of a page: it keeps their files, and has their texts judged. */
public final class BrowserEvidence {
    private final TestReport report;
    private final Bench bench;
    private final Duration longest;

    /** {@code longest} is the most that any step of the attempt may take. */
    BrowserEvidence(TestReport report, Bench bench, Duration longest) {
        this.report = report;
        this.bench = bench;
        this.longest = longest;
    }

    public void attach(BrowserFile file) {
        byte[] head;
        try {
            head = Base64.getDecoder().decode(file.base64());
        } catch (IllegalArgumentException e) {
            throw new Refusal(Kind.INVALID, "\"base64\" is not Base64: " + e.getMessage() + ".");
        }
        Intake intake = new Intake(report, file.step(), () -> true);
        intake.attachHead(file.name(), file.mediaType(), head, file.size());
    }

    /** Waits for the judge. */
    public JudgeAnswer judge(JudgeRequest request) {
        Duration wanted =
                request.millis() == null ? Bench.DEFAULT_PATIENCE : Duration.ofMillis(Math.max(0, request.millis()));
        try {
            return bench.hear(
                    request.rubric(), request.text(), wanted.compareTo(longest) < 0 ? wanted : longest, report::mask);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Refusal(Kind.UNAVAILABLE, "The application is stopping, so the text was not judged.");
        }
    }
}
