package dev.runboard.system.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.json.Json;
import dev.runboard.model.RunSummary;
import dev.runboard.wire.Appended;
import dev.runboard.wire.StartedRun;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Calls a console over HTTP, as a script would. It follows no redirect and keeps no cookie. */
public final class ApiClient {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final String mount;
    private final Map<String, String> headers;

    public ApiClient(String mount) {
        this(mount, Map.of());
    }

    private ApiClient(String mount, Map<String, String> headers) {
        this.mount = mount;
        this.headers = headers;
    }

    public ApiClient with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new ApiClient(mount, more);
    }

    public ApiClient withToken(String token) {
        return with("Runboard-Token", token);
    }

    public <T> HttpResponse<T> send(String method, String path, String body, HttpResponse.BodyHandler<T> handler) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(mount + path))
                .timeout(Duration.ofSeconds(30))
                .method(
                        method,
                        body.isEmpty()
                                ? HttpRequest.BodyPublishers.noBody()
                                : HttpRequest.BodyPublishers.ofString(body));
        headers.forEach(request::header);
        return HTTP.sendAsync(request.build(), handler).join();
    }

    public HttpResponse<String> send(String method, String path, String body) {
        return send(method, path, body, HttpResponse.BodyHandlers.ofString());
    }

    public HttpResponse<String> get(String path) {
        return send("GET", path, "");
    }

    public <T> T get(String path, Class<T> type) {
        return read(get(path), 200, type);
    }

    /** The lines of a stream, as they arrive. */
    public HttpResponse<Stream<String>> stream(String query) {
        return send("GET", "/api/stream?" + query, "", HttpResponse.BodyHandlers.ofLines());
    }

    public String start(String... ids) {
        String body = new String(Json.write(Map.of("scenarios", List.of(ids))), UTF_8);
        return read(with("Content-Type", "application/json").send("POST", "/api/runs", body), 202, StartedRun.class)
                .id();
    }

    /** Appends events, given as JSON, which their publisher numbers from {@code first}. */
    public void publish(String run, int first, List<String> events) {
        StringBuilder batch = new StringBuilder();
        for (int i = 0; i < events.size(); i++) {
            batch.append("{\"publisher\":\"p\",\"n\":%d,\"at\":%d,\"event\":%s}\n"
                    .formatted(first + i, System.currentTimeMillis(), events.get(i)));
        }
        HttpResponse<String> answer = with("Content-Type", "application/x-ndjson")
                .send("POST", "/api/runs/" + run + "/events", batch.toString());
        assertThat(read(answer, 200, Appended.class).accepted()).isEqualTo(events.size());
    }

    /** Reads a stream up to the first line that holds the text. */
    public static void awaitLine(Iterator<String> lines, String text) {
        await().pollInterval(Duration.ofMillis(1))
                .atMost(Duration.ofSeconds(30))
                .until(() -> lines.next().contains(text));
    }

    public RunSummary summary(String run) {
        return get("/api/runs/" + run, RunSummary.class);
    }

    public RunSummary awaitEnd(String run) {
        return await().atMost(Duration.ofMinutes(1)).until(() -> summary(run), summary -> !summary.live());
    }

    private static <T> T read(HttpResponse<String> response, int status, Class<T> type) {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
        return Json.read(response.body().getBytes(UTF_8), type);
    }
}
