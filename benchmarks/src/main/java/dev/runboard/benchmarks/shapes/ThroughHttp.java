package dev.runboard.benchmarks.shapes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.shapes.Matrix.Repeat;
import dev.runboard.benchmarks.suites.SampleFile;
import dev.runboard.benchmarks.suites.SeededResults;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.json.Json;
import dev.runboard.model.Attachment;
import dev.runboard.model.Attempt;
import dev.runboard.model.Entity;
import dev.runboard.model.LogLine;
import dev.runboard.outline.Chunks;
import dev.runboard.outline.OutlineChunk;
import dev.runboard.triage.FailingTests;
import dev.runboard.wire.ComparedPage;
import dev.runboard.wire.RunComparison;
import dev.runboard.wire.Section;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The shapes as a publisher sends them, and as a tool reads them. */
final class ThroughHttp {
    private static final int EVENTS_PER_BATCH = 1_000;

    private final Client client;

    private ThroughHttp(Client client) {
        this.client = client;
    }

    static void ingest(Matrix matrix, Host board) throws IOException {
        Client client = board.client();
        matrix.time("HTTP: ingest", Repeat.FULLY, (input, round) -> {
            SeededResults results = input.shape().results(input.scale(), round);
            List<byte[]> batches = results.log().batches(EVENTS_PER_BATCH);
            Map<String, SampleFile> files = results.files();
            String run = input.run(round);
            long began = System.nanoTime();
            client.append(run, batches.get(0));
            for (Map.Entry<String, SampleFile> file : files.entrySet()) {
                client.attach(run, file.getKey(), file.getValue().content);
            }
            for (byte[] batch : batches.subList(1, batches.size())) {
                client.append(run, batch);
            }
            double millis = Samples.millisSince(began);
            Evidence.expect("the counts", results.counts(), client.summary(run).counts());
            if (results.size() > Chunks.SMALL_RUN) {
                board.awaitStoredOutline(run);
            }
            return millis;
        });
    }

    /** The board has just started, and has none of the runs in memory. */
    static void read(Matrix matrix, Client client) {
        ThroughHttp http = new ThroughHttp(client);
        matrix.time("HTTP: the whole outline, cold", Repeat.AS_NEEDED, http::outline);
        matrix.time("HTTP: the heavy test's detail", Repeat.AS_NEEDED, http::detail);
        matrix.time("HTTP: failures with their causes", Repeat.AS_NEEDED, http::failures);
        matrix.time("HTTP: compare", Repeat.AS_NEEDED, http::compare);
        for (String format : List.of("ndjson", "junit", "ctrf", "html")) {
            matrix.time(
                    "HTTP: export `" + format + "`", Repeat.AS_NEEDED, (input, round) -> http.export(input, format));
        }
    }

    private double outline(Input input, int round) throws IOException {
        String path = "api/runs/" + input.run(round) + "/outline?chunk=";
        long began = System.nanoTime();
        List<byte[]> chunks = new ArrayList<>(List.of(client.read(path + 0)));
        int further = requireNonNull(
                        Json.read(chunks.get(0), OutlineChunk.class).head())
                .starts()
                .size();
        while (chunks.size() <= further) {
            chunks.add(client.read(path + chunks.size()));
        }
        double millis = Samples.millisSince(began);
        Set<Long> tests = new HashSet<>();
        for (byte[] chunk : chunks) {
            Json.read(chunk, OutlineChunk.class).tests().rows(any -> true).forEach(test -> tests.add(test.id()));
        }
        Evidence.expect("the tests", input.results().size(), tests.size());
        return millis;
    }

    private double detail(Input input, int round) throws IOException {
        SeededResults.Result heavy = input.heavyTest();
        long test = client.idOfFailure(input.run(0), heavy.name());
        long began = System.nanoTime();
        List<Entity> detail = client.detail(input.run(0), test);
        double millis = Samples.millisSince(began);
        int characters = 0;
        int files = 0;
        String message = null;
        for (Entity entity : detail) {
            if (entity instanceof LogLine line) {
                characters += line.text().length();
            } else if (entity instanceof Attachment) {
                files++;
            } else if (entity instanceof Attempt attempt) {
                message = requireNonNull(attempt.failure()).message();
            }
        }
        Evidence.expect("the message", requireNonNull(heavy.failure()), message);
        Evidence.expect(
                "the output", heavy.output() == null ? 0 : heavy.output().length(), characters);
        Evidence.expect("the files", heavy.files(), files);
        return millis;
    }

    private double failures(Input input, int round) throws IOException {
        long began = System.nanoTime();
        byte[] answer = client.read("api/runs/" + input.run(round) + "/failures");
        double millis = Samples.millisSince(began);
        FailingTests failures = Json.read(answer, FailingTests.class);
        Evidence.expect(
                "the failures listed",
                Math.min(100, failures.summary().counts().failed()),
                failures.tests().size());
        return millis;
    }

    private double compare(Input input, int round) throws IOException {
        String pair = "?base=" + input.run(round) + "&head=" + input.run((round + 1) % Matrix.ROUNDS);
        long began = System.nanoTime();
        byte[] answer = client.read("api/compare" + pair);
        double millis = Samples.millisSince(began);
        RunComparison comparison = Json.read(answer, RunComparison.class);
        int failures = comparison.sections().stream()
                .filter(page -> page.section() == Section.NEWLY_FAILING || page.section() == Section.STILL_FAILING)
                .mapToInt(ComparedPage::total)
                .sum();
        Evidence.expect("the failures", comparison.head().counts().failed(), failures);
        return millis;
    }

    private double export(Input input, String format) throws IOException {
        long began = System.nanoTime();
        byte[] file = client.export(input.run(0), format);
        double millis = Samples.millisSince(began);
        String evidence = format.equals("html")
                ? "<template id=\"end\">"
                : input.heavyTest().name();
        Evidence.expect("whether the export has " + evidence, true, new String(file, UTF_8).contains(evidence));
        return millis;
    }
}
