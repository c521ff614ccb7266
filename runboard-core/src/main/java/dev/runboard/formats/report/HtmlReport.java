package dev.runboard.formats.report;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.Review;
import dev.runboard.model.RunImages;
import dev.runboard.model.RunSummary;
import dev.runboard.model.SourceFile;
import dev.runboard.model.SourceName;
import dev.runboard.outline.Chunks;
import dev.runboard.outline.OutlineChunk;
import dev.runboard.recording.Pace;
import dev.runboard.reducer.RunReducer;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Writes a run as one HTML file. One pass over the log gives the outline and the replay; details are read after it. */
public final class HtmlReport {
    private static final String PAGE = "dev/runboard/console/report.html";
    /** The page is in another jar, where a class on the module path would not look. */
    private static final ClassLoader LOADER = HtmlReport.class.getClassLoader();

    private static final int EVENTS_PER_READ = 1000;
    /** A replay has all of the run open in the browser at once. */
    private static final int MOST_REPLAYED_MEGABYTES = 150;
    /** Frames repeat the groups above their tests, so a long log gets fewer. */
    private static final int LONG_LOG = 5_000;

    private static final int SHARES_OF_LONG_LOG = 200;

    private final ReportedLog log;
    private final Blocks blocks;
    private final RunReducer run;
    private final Frames frames;
    private final AttachedFiles files;

    private HtmlReport(ReportedLog log, Blocks blocks) {
        this.log = log;
        this.blocks = blocks;
        this.run = RunReducer.outline(log.id());
        this.frames = new Frames(run, blocks);
        this.files = new AttachedFiles(run);
    }

    /** Throws a {@link Refusal} if no report can be made here. */
    public static void requirePage() {
        if (LOADER.getResource(PAGE) == null) {
            throw new Refusal(
                    Refusal.Kind.UNAVAILABLE,
                    "The report's page is missing. Put runboard-webcomponents on the class path.");
        }
    }

    /**
     * Leaves the stream open.
     *
     * @param packers turn parts of the run into packed JSON; with {@code Runnable::run}, all is done on this thread
     */
    public static RunSummary write(ReportedLog log, OutputStream out, Executor packers) throws IOException {
        return write(log, null, out, packers);
    }

    /** The same, with a review for the report to show. */
    public static RunSummary write(ReportedLog log, @Nullable Review review, OutputStream out, Executor packers)
            throws IOException {
        requirePage();
        try (InputStream page = LOADER.getResourceAsStream(PAGE)) {
            page.transferTo(out);
        }
        HtmlReport report = new HtmlReport(log, new Blocks(out, packers));
        if (review != null) {
            report.blocks.add("review", report.blocks.pack(() -> review));
        }
        report.reduce();
        report.writeBlocks();
        // The page takes a file without this for one that was cut short.
        out.write("<template id=\"end\"></template>\n</body>\n</html>\n".getBytes(US_ASCII));
        return report.run.summary();
    }

    /** Reports a run of one test to nowhere. A process with a core to spare thus starts Jackson while it reads its files. */
    public static void warmUp() {
        Failure failure = new Failure(FailureKind.ERROR, "", null, null, null, null, null, null, "");
        RunEvent declared = new TestDeclared(1, "", List.of(""), "", null, List.of());
        RunEvent finished = new AttemptFinished(1, AttemptStatus.FAILED, failure, null, false);
        List<Envelope> log = List.of(new Envelope(1, "", 1, 0, declared), new Envelope(2, "", 2, 0, finished));
        try {
            write(ReportedLog.of("", log, file -> Optional.empty()), OutputStream.nullOutputStream(), Runnable::run);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void reduce() throws IOException {
        Pace pace = new Pace(log.cursor(), log.cursor() > LONG_LOG ? SHARES_OF_LONG_LOG : Pace.FINE, frames);
        for (long first = 1; first <= log.cursor(); first += EVENTS_PER_READ) {
            for (Envelope event : log.page(first, EVENTS_PER_READ)) {
                pace.next(event);
                run.apply(Pathless.of(event));
                files.note(event);
            }
        }
        pace.finish();
        frames.closeBlock();
    }

    /** What the first screen needs comes first, since the page draws while the browser still reads the rest. */
    private void writeBlocks() throws IOException {
        Details details = new Details(run, log, frames.ends(), blocks);
        List<DetailEdit> firstFailure = details.firstFailure();
        blocks.add("first-failure", blocks.pack(() -> firstFailure));
        Chunks chunks = new Chunks(run);
        for (int number = 0; number < chunks.count(); number++) {
            OutlineChunk chunk = chunks.get(number);
            blocks.add("outline-" + number, blocks.pack(() -> chunk));
        }
        List<Long> starts = details.write();
        blocks.flush();
        frames.packed().forEach(Blocks::await);
        String noReplay = whyNoReplay();
        int frameBlocks = noReplay == null ? frames.packed().size() : 0;
        List<SourceName> sources = run.sources().files();
        ReportIndex index =
                new ReportIndex(starts, frameBlocks, frames.lastClock(), noReplay, files.choose(log), sources);
        blocks.add("index", blocks.pack(() -> index));
        for (int number = 0; number < sources.size(); number++) {
            SourceFile source =
                    run.sources().find(sources.get(number), log.events()).orElse(null);
            if (source != null) {
                blocks.add("source-" + number, blocks.pack(() -> source));
            }
        }
        files.write(blocks);
        RunImages images = files.images(log);
        blocks.add("images", blocks.pack(() -> images));
        for (int number = 0; number < frameBlocks; number++) {
            blocks.add("frames-" + number, frames.packed().get(number));
        }
        blocks.flush();
    }

    private @Nullable String whyNoReplay() {
        long megabytes = blocks.unpackedBytes() >> 20;
        return megabytes <= MOST_REPLAYED_MEGABYTES
                ? null
                : "This run is too large to replay: unpacked, it has " + megabytes + " MB, and the most is "
                        + MOST_REPLAYED_MEGABYTES + " MB. The report still shows all of it.";
    }
}
