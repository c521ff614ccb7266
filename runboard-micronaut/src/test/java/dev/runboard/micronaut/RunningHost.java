package dev.runboard.micronaut;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micronaut.context.ApplicationContext;
import io.micronaut.context.env.PropertySource;
import io.micronaut.context.env.yaml.YamlPropertySourceLoader;
import io.micronaut.runtime.server.EmbeddedServer;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A Micronaut application on Netty, configured in YAML, with Jackson databind and {@link HostBeans}. */
final class RunningHost implements AutoCloseable {
    static final String[] TOKEN = {"Runboard-Token", "all-rights"};

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    final ApplicationContext context;
    final EmbeddedServer server;

    RunningHost(Path home, String yaml, PropertySource... more) throws IOException {
        Map<String, Object> settings = new HashMap<>(Map.of(
                "micronaut.server.host",
                "127.0.0.1",
                "micronaut.server.port",
                -1,
                "micronaut.security.enabled",
                false,
                "micronaut.netty.event-loops.default.shutdown-quiet-period",
                "0s",
                "runboard.home",
                home.toString(),
                "runboard.token",
                TOKEN[1],
                "runboard.allow",
                "*"));
        settings.putAll(new YamlPropertySourceLoader().read("host", yaml.getBytes(UTF_8)));
        context = ApplicationContext.builder()
                .deduceEnvironment(false)
                .environmentPropertySource(false)
                .propertySources(PropertySource.of("host", settings))
                .propertySources(more)
                .start();
        server = context.getBean(EmbeddedServer.class).start();
    }

    HttpResponse<String> get(String path, String... headers) {
        return send("GET", path, "", headers);
    }

    HttpResponse<String> send(String method, String path, String body, String... headers) {
        return HTTP.sendAsync(
                        request(path, headers)
                                .method(method, HttpRequest.BodyPublishers.ofString(body))
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .join();
    }

    HttpResponse<Stream<String>> stream(String query, String... headers) {
        return HTTP.sendAsync(
                        request("/test-runs/api/stream?" + query, headers).build(), HttpResponse.BodyHandlers.ofLines())
                .join();
    }

    HttpResponse<String> start(String scenario, String... headers) {
        return send("POST", "/test-runs/api/runs", "{\"scenarios\":[\"" + scenario + "\"]}", headers);
    }

    HttpResponse<String> publish(String run, int first, List<String> events) {
        String lines = IntStream.range(0, events.size())
                .mapToObj(i ->
                        "{\"publisher\":\"p\",\"n\":%d,\"at\":1,\"event\":%s}\n".formatted(first + i, events.get(i)))
                .collect(Collectors.joining());
        return send("POST", "/test-runs/api/runs/" + run + "/events", lines, TOKEN);
    }

    private HttpRequest.Builder request(String path, String... headers) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(server.getURI() + path)).timeout(Duration.ofSeconds(30));
        return headers.length == 0 ? request : request.headers(headers);
    }

    @Override
    public void close() {
        context.close();
    }
}
