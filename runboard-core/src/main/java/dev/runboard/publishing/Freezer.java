package dev.runboard.publishing;

import static java.util.Objects.requireNonNull;

import dev.runboard.event.Envelope;
import dev.runboard.formats.exports.ExportFormat;
import dev.runboard.formats.exports.ExportRoom;
import dev.runboard.formats.exports.ReducedRun;
import dev.runboard.formats.report.HtmlReport;
import dev.runboard.formats.report.ReportedLog;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.Decisions;
import dev.runboard.runs.Runs;
import dev.runboard.store.DiskFault;
import dev.runboard.store.Outbox;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** Writes a run's report to the outbox, in no more heap than the host can spare. */
public final class Freezer {
    /** For the run's outline and the report's own, with room left for the host. */
    private static final long HEAP_PER_TEST = 2_500;

    private static final Duration WAIT_FOR_ROOM = Duration.ofMinutes(5);

    /** A report, and the run as it shows it. */
    record Frozen(RunSummary run, Path file) {}

    private final Runs runs;
    private final Outbox outbox;
    private final ExportRoom room;
    private final long heap;

    /** @param heap the most bytes that this JVM may use */
    public Freezer(Runs runs, Outbox outbox, ExportRoom room, long heap) {
        this.runs = runs;
        this.outbox = outbox;
        this.room = room;
        this.heap = heap;
    }

    /** Refuses if the run no longer is what was accepted, or if no report of it can be made here. */
    Frozen freeze(RunSummary accepted) throws InterruptedException {
        requireHeap(accepted.counts().total());
        int places = ExportRoom.placesFor(ExportFormat.HTML, accepted);
        if (!room.takeWithin(places, WAIT_FOR_ROOM)) {
            throw new Refusal(Kind.BUSY, "Too many exports are being sent. Publish it again when they are over.");
        }
        try {
            return write(accepted);
        } catch (IOException e) {
            Notices.LOG.log(System.Logger.Level.WARNING, "The report of run " + accepted.id() + " was not made", e);
            throw new Refusal(
                    Kind.UNAVAILABLE,
                    "The report could not be written (" + DiskFault.reason(e)
                            + "). Free some space in runboard.home, and publish it again.");
        } finally {
            room.leave(places);
        }
    }

    private void requireHeap(int tests) {
        if (tests * HEAP_PER_TEST > heap) {
            throw new Refusal(
                    Kind.TOO_LARGE,
                    "The run is too large for a report here: its " + tests + " tests need a heap of "
                            + (((tests * HEAP_PER_TEST) >> 20) + 1) + " MB, and the application has " + (heap >> 20)
                            + " MB. Raise -Xmx, or export the run as ndjson and give that to \"runboard report\".");
        }
    }

    private Frozen write(RunSummary accepted) throws IOException {
        ReducedRun snapshot = runs.get(accepted.id()).snapshot();
        RunSummary run = runs.summary(accepted.id());
        if (!Decisions.sameEnding(accepted, snapshot.summary()) || !Decisions.sameEnding(accepted, run)) {
            throw new Refusal(
                    Kind.CONFLICT,
                    "The run came back to life before its report was made. Publish it again once it has ended.");
        }
        Path file = outbox.placeFor(ExportFormat.HTML.fileName(run));
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 15)) {
            HtmlReport.write(
                    interruptible(snapshot.log()),
                    requireNonNull(run.standing()).review(),
                    out,
                    Runnable::run);
        }
        return new Frozen(run, file);
    }

    private static ReportedLog interruptible(ReportedLog log) {
        Function<long[], List<Envelope>> events = seqs -> {
            // A large report takes seconds, which an application that is stopping does not have.
            if (Thread.currentThread().isInterrupted()) {
                throw new Refusal(Kind.UNAVAILABLE, "The application is stopping.");
            }
            return log.events().apply(seqs);
        };
        return new ReportedLog(log.id(), log.cursor(), events, log.attachments());
    }

    void discard() {
        try {
            outbox.empty();
        } catch (IOException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "A report stays in the outbox until the next one", e);
        }
    }
}
