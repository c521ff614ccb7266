package dev.runboard.examples.bank;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.http.MediaType;
import org.springframework.web.client.RestClient;

/** The whole application on a free port, with a database of its own. */
final class RunningBank implements AutoCloseable {
    private final ConfigurableApplicationContext application;
    private final RestClient http;

    RunningBank(Path home, String... settings) {
        Stream<String> isolation = Stream.of(
                "--server.port=0",
                "--runboard.home=" + home,
                "--runboard.access=local",
                "--bank.chromium=off",
                "--logging.level.root=warn",
                "--spring.main.banner-mode=off");
        application = SpringApplication.run(
                BankApplication.class,
                Stream.concat(isolation, Stream.of(settings)).toArray(String[]::new));
        http = RestClient.builder()
                .baseUrl("http://127.0.0.1:" + application.getEnvironment().getProperty("local.server.port"))
                .defaultStatusHandler(status -> true, (request, response) -> {})
                .build();
    }

    JsonNode get(String path) {
        return http.get().uri(path).retrieve().body(JsonNode.class);
    }

    JsonNode post(String path, Object body) {
        return http.post()
                .uri(path)
                .contentType(MediaType.APPLICATION_JSON)
                .body(body)
                .retrieve()
                .body(JsonNode.class);
    }

    @Override
    public void close() {
        application.close();
    }
}
