package dev.runboard.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.TestEvent.Attached;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.Logged;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.formats.report.DetailEdit;
import dev.runboard.formats.report.HtmlReport;
import dev.runboard.formats.report.ReportFrame;
import dev.runboard.formats.report.ReportIndex;
import dev.runboard.formats.report.ReportedLog;
import dev.runboard.json.Gzip;
import dev.runboard.json.Json;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Changes;
import dev.runboard.outline.OutlineChunk;
import dev.runboard.recording.Frame;
import dev.runboard.recording.Recorder;
import dev.runboard.recording.Recording;
import dev.runboard.reducer.RandomLog;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class HtmlReportTest {
    private static final Pattern BLOCK = Pattern.compile("id=\"([^\"]+)\">([^<]*+)</script>");
    private static final int MB = 1 << 20;

    private final List<Envelope> log = new ArrayList<>();
    private final Map<String, byte[]> blocks = new HashMap<>();

    private void add(RunEvent event) {
        log.add(new Envelope(log.size() + 1, "p", log.size() + 1, 1000, event));
    }

    private void addTest(long test, AttemptStatus status) {
        add(new TestDeclared(test, "t" + test, List.of("g"), "t" + test, null, List.of()));
        add(new AttemptFinished(test, status, null, null, false));
    }

    private ReportIndex report(List<Envelope> events, Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        HtmlReport.write(
                ReportedLog.of("run", events, file -> Optional.ofNullable(files.get(file))),
                out,
                ForkJoinPool.commonPool());
        blocks.clear();
        BLOCK.matcher(out.toString(UTF_8))
                .results()
                .forEach(block -> blocks.put(block.group(1), Base64.getDecoder().decode(block.group(2))));
        return block("index", ReportIndex.class);
    }

    private <T> T block(String id, Class<T> type) throws IOException {
        return Json.read(Gzip.unpack(blocks.get(id)), type);
    }

    private <T> List<T> all(String kind, int count, Class<T[]> type) throws IOException {
        List<T> all = new ArrayList<>();
        for (int number = 0; number < count; number++) {
            all.addAll(List.of(block(kind + "-" + number, type)));
        }
        return all;
    }

    @Property(seed = "1", tries = 40, shrinking = ShrinkingMode.OFF)
    void itsFramesAndDetailsAreThoseOfTheRunsRecording(@ForAll long seed) throws IOException {
        List<Envelope> events = RandomLog.of(seed);
        ByteArrayOutputStream recorded = new ByteArrayOutputStream();
        Recorder recorder = new Recorder("run", events.size(), recorded);
        for (Envelope event : events) {
            recorder.add(event);
        }
        recorder.finish();
        List<Frame> expected =
                Json.read(recorded.toByteArray(), Recording.class).frames();

        ReportIndex index = report(events, Map.of());

        List<ReportFrame> frames = new ArrayList<>();
        List<DetailEdit> edits = new ArrayList<>();
        for (int number = 0; number < expected.size(); number++) {
            Frame frame = expected.get(number);
            Changes outline = frame.changes().get(0);
            frames.add(new ReportFrame(frame.at(), frame.clock(), OutlineChunk.of(outline), outline.removed()));
            for (Changes detail : frame.changes().subList(1, frame.changes().size())) {
                edits.add(new DetailEdit(detail.test(), number, detail.entities(), detail.removed()));
            }
        }
        assertThat(all("frames", index.frames(), ReportFrame[].class)).isEqualTo(frames);
        assertThat(all("details", index.details().size(), DetailEdit[].class))
                .containsExactlyInAnyOrderElementsOf(edits);
    }

    @Test
    void everyTestOfALargeRunIsInTheBlockThatTheIndexNames() throws IOException {
        add(new RunOpened("large", null, null, false));
        IntStream.range(0, 9_000).forEach(test -> addTest(test, AttemptStatus.PASSED));

        List<Long> starts = report(log, Map.of()).details();

        assertThat(block("outline-0", OutlineChunk.class).head().starts()).hasSize(3);
        assertThat(block("outline-3", OutlineChunk.class).tests().name()).endsWith("t8999");
        assertThat(starts).hasSizeGreaterThan(1).isSorted();
        for (int number = 0; number < starts.size(); number++) {
            assertThat(block("details-" + number, DetailEdit[].class)[0].test()).isEqualTo(starts.get(number));
        }
        assertThat(all("details", starts.size(), DetailEdit[].class).stream()
                        .map(DetailEdit::test)
                        .toList())
                .hasSize(9_000)
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void aFailedTestsAttachmentsComeFirstAndTheReaderIsToldOfThoseThatDoNotFit() throws IOException {
        add(new RunOpened("files", null, null, false));
        addTest(1, AttemptStatus.PASSED);
        add(new Attached(1, null, "a", null, 0, "understated.png"));
        add(new Attached(1, null, "b", null, 1, "small.txt"));
        add(new Attached(1, null, "c", null, 1, "never-sent.txt"));
        addTest(2, AttemptStatus.FAILED);
        add(new Attached(2, null, "d", null, 10 * MB, "failed.png"));

        ReportIndex index = report(
                log,
                Map.of(
                        "understated.png",
                        new byte[16 * MB],
                        "small.txt",
                        new byte[] {7},
                        "failed.png",
                        new byte[10 * MB]));

        assertThat(blocks.keySet())
                .filteredOn(id -> id.startsWith("file-"))
                .containsOnly("file-failed.png", "file-small.txt");
        assertThat(blocks.get("file-small.txt")).containsExactly(7);
        assertThat(index.omission()).contains("1 of 4 attachments", "25 MB");
    }

    @Test
    void aRunThatIsTooLargeToReplaySaysSoAndKeepsItsDetails() throws IOException {
        add(new RunOpened("talkative", null, null, false));
        String text = "x".repeat(MB);
        for (int test = 0; test < 152; test++) {
            addTest(test, AttemptStatus.PASSED);
            add(new Logged(test, null, text));
        }

        ReportIndex index = report(log, Map.of());

        assertThat(index.noReplay()).contains("152 MB", "150 MB");
        assertThat(blocks.keySet()).contains("details-151").doesNotContain("frames-0");
    }
}
