package dev.runboard.benchmarks.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.eventmodel.view.ModelListing;
import dev.runboard.json.Json;
import dev.runboard.model.Changes;
import dev.runboard.model.Entity;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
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
import org.jspecify.annotations.Nullable;

/** Calls a console's HTTP API. It works on the calling thread, to take little processor time from the host. */
public final class Client {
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

    /** Returns the run's id. */
    public String start(String scenario) throws IOException {
        byte[] request = Json.write(new StartRequest(List.of(scenario), null, null));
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

    public String export(String run, String format) throws IOException {
        return new String(read("api/runs/" + run + "/export?format=" + format), UTF_8);
    }

    public void push(byte[] model) throws IOException {
        send("PUT", "api/event-model", "application/json", model, ModelListing.class);
    }

    /** The body as it came, so that a benchmark need not time its own parsing. */
    public byte[] read(String path) throws IOException {
        try (InputStream in = open(path).getInputStream()) {
            return in.readAllBytes();
        }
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
        RunSummary summary = summary(run);
        for (; summary.live(); summary = summary(run)) {
            LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
        }
        return summary;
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
        HttpURLConnection call = open(path);
        call.setRequestMethod(method);
        call.setRequestProperty("Content-Type", contentType);
        call.setDoOutput(true);
        call.setFixedLengthStreamingMode(body.length);
        try (OutputStream out = call.getOutputStream()) {
            out.write(body);
        }
        return answer(call, type);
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
        if (call.getResponseCode() >= 400) {
            throw new IOException(call.getURL() + " answered "
                    + new String(call.getErrorStream().readAllBytes(), UTF_8));
        }
        try (InputStream in = call.getInputStream()) {
            return Json.read(in.readAllBytes(), type);
        }
    }
}
