package dev.runboard.system.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.json.Json;
import dev.runboard.model.RunSummary;
import dev.runboard.wire.StartedRun;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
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
