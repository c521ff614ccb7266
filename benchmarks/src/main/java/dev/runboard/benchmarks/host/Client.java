package dev.runboard.benchmarks.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.benchmarks.suites.SeededResults;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.eventmodel.view.ModelListing;
import dev.runboard.json.Json;
import dev.runboard.model.Changes;
import dev.runboard.model.Entity;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.triage.FlakyLedger;
import dev.runboard.wire.Appended;
import dev.runboard.wire.RunList;
import dev.runboard.wire.StartRequest;
import dev.runboard.wire.StartedRun;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Calls a console's HTTP API. It works on the calling thread, to take little processor time from the host. */
public final class Client {
    /** A question to the host, which may be asked again. */
    public interface Question<T> {
        T ask() throws IOException;
    }

    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final Duration BETWEEN_QUESTIONS = Duration.ofMillis(2);

    private final String mount;
    private final @Nullable String token;

    Client(String mount, @Nullable String token) {
        this.mount = mount;
        this.token = token;
    }

    public String url(String path) {
        return mount + path;
    }

    public int status(String path) throws IOException {
        return open(path).getResponseCode();
    }

    public Appended append(String run, byte[] ndjson) throws IOException {
        return post("api/runs/" + run + "/events", "application/x-ndjson", ndjson, Appended.class);
    }

    /** Sends a whole run, and checks that it has arrived. */
    public void publish(String run, SeededResults results) throws IOException {
        for (byte[] batch : results.log().batches(5_000)) {
            append(run, batch);
        }
        Evidence.expect("the counts", results.counts(), summary(run).counts());
    }

    public void attach(String run, String file, byte[] content) throws IOException {
        body(call("PUT", "api/runs/" + run + "/attachments/" + file, "application/octet-stream", content));
    }

    public JsonNode send(String method, String path, Map<String, ?> body) throws IOException {
        return send(method, path, "application/json", Json.write(body), JsonNode.class);
    }

    public void delete(String path) throws IOException {
        HttpURLConnection call = open(path);
        call.setRequestMethod("DELETE");
        body(call);
    }

    /** Returns the run's id. */
    public String start(String scenario) throws IOException {
        byte[] request = Json.write(StartRequest.of(List.of(scenario)).build());
        return post("api/runs", "application/json", request, StartedRun.class).id();
    }

    public String startCollection(String collection, int workers) throws IOException {
        return start(Map.of("collection", collection, "workers", workers));
    }

    public String start(Map<String, Object> request) throws IOException {
        return post("api/runs", "application/json", Json.write(request), StartedRun.class)
                .id();
    }

    public RunSummary summary(String run) throws IOException {
        return answer(open("api/runs/" + run), RunSummary.class);
    }

    public byte[] export(String run, String format) throws IOException {
        return read("api/runs/" + run + "/export?format=" + format);
    }

    public void push(byte[] model) throws IOException {
        send("PUT", "api/event-model", "application/json", model, ModelListing.class);
    }

    /** The body as it came, so that a benchmark need not time its own parsing. */
    public byte[] read(String path) throws IOException {
        return body(open(path));
    }

    /** The newest first. */
    public List<RunSummary> runs() throws IOException {
        return answer(open("api/runs"), RunList.class).runs();
    }

    /** Waits for the run to end, which must be with a pass. */
    public void awaitPass(String run) throws IOException {
        awaitVerdict(run, RunStatus.PASSED);
    }

    public void awaitVerdict(String run, RunStatus verdict) throws IOException {
        RunSummary summary = awaitEnd(run);
        Evidence.expect("the verdict of " + summary, verdict, summary.status());
    }

    public RunSummary awaitEnd(String run) throws IOException {
        return await(() -> summary(run), summary -> !summary.live());
    }

    /** Waits until the index of results has every finished run. */
    public void awaitIndex() throws IOException {
        await(
                () -> answer(open("api/flaky?runs=0"), FlakyLedger.class),
                ledger -> ledger.indexing() == 0,
                Duration.ofMillis(100));
    }

    /** Asks until the answer is the wanted one. */
    public static <T> T await(Question<T> question, Predicate<T> wanted) throws IOException {
        return await(question, wanted, BETWEEN_QUESTIONS);
    }

    private static <T> T await(Question<T> question, Predicate<T> wanted, Duration pause) throws IOException {
        long began = System.nanoTime();
        T answer = question.ask();
        for (; !wanted.test(answer); answer = question.ask()) {
            if (System.nanoTime() - began > PATIENCE.toNanos()) {
                throw new IOException("After " + PATIENCE.toMinutes() + " minutes the answer is still " + answer);
            }
            LockSupport.parkNanos(pause.toNanos());
        }
        return answer;
    }

    /** The id in the run's outline of the one failed test that has this in its name. */
    public long idOfFailure(String run, String name) throws IOException {
        return answer(open("api/runs/" + run + "/failure?test=" + name), JsonNode.class)
                .path("id")
                .asLong();
    }

    public List<Entity> detail(String run, long test) throws IOException {
        return entities(run, "&test=" + test, Entity.class);
    }

    /** The entities of one kind in the detail of a finished run's first test. */
    public <T extends Entity> List<T> detail(String run, Class<T> kind) throws IOException {
        long test = entities(run, "", TestCase.class).get(0).id();
        return entities(run, "&test=" + test, kind);
    }

    private <T extends Entity> List<T> entities(String run, String query, Class<T> kind) throws IOException {
        Map<Long, T> found = new LinkedHashMap<>();
        long cursor = 0;
        Changes page;
        do {
            page = answer(open("api/runs/" + run + "/changes?after=" + cursor + query), Changes.class);
            page.entities().stream()
                    .filter(kind::isInstance)
                    .map(kind::cast)
                    .forEach(entity -> found.put(entity.id(), entity));
            cursor = page.cursor();
        } while (page.more());
        return List.copyOf(found.values());
    }

    private <T> T post(String path, String contentType, byte[] body, Class<T> type) throws IOException {
        return send("POST", path, contentType, body, type);
    }

    private <T> T send(String method, String path, String contentType, byte[] body, Class<T> type) throws IOException {
        return answer(call(method, path, contentType, body), type);
    }

    private HttpURLConnection call(String method, String path, String contentType, byte[] body) throws IOException {
        HttpURLConnection call = open(path);
        call.setRequestMethod(method);
        call.setRequestProperty("Content-Type", contentType);
        call.setDoOutput(true);
        // Not streamed: before a streamed POST, the JDK waits a millisecond to see whether the connection is alive.
        try (OutputStream out = call.getOutputStream()) {
            out.write(body);
        }
        return call;
    }

    private HttpURLConnection open(String path) throws IOException {
        HttpURLConnection call =
                (HttpURLConnection) URI.create(url(path)).toURL().openConnection(Proxy.NO_PROXY);
        call.setReadTimeout(60_000);
        if (token != null) {
            call.setRequestProperty("Runboard-Token", token);
        }
        return call;
    }

    private static <T> T answer(HttpURLConnection call, Class<T> type) throws IOException {
        return Json.read(body(call), type);
    }

    private static byte[] body(HttpURLConnection call) throws IOException {
        if (call.getResponseCode() >= 400) {
            throw new IOException(call.getURL() + " answered "
                    + new String(call.getErrorStream().readAllBytes(), UTF_8));
        }
        try (InputStream in = call.getInputStream()) {
            return in.readAllBytes();
        }
    }
}
