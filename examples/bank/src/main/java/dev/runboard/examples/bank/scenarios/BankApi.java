package dev.runboard.examples.bank.scenarios;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.scenario.StepContext;
import java.net.URI;
import org.springframework.core.env.Environment;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.client.RestClient;
import org.springframework.web.util.UriComponentsBuilder;

/** Calls this application's own HTTP API, as the portal does. */
@Component
class BankApi {
    private final Environment environment;
    private final RestClient client;

    record Answer(int status, JsonNode body) {}

    BankApi(Environment environment, RestClient.Builder client) {
        this.environment = environment;
        this.client = client.build();
    }

    Answer get(StepContext t, String path) {
        return exchange(t, "GET " + path, client.get().uri(address(path)));
    }

    Answer post(StepContext t, String path, Object body) {
        return exchange(
                t,
                "POST " + path,
                client.post()
                        .uri(address(path))
                        .contentType(MediaType.APPLICATION_JSON)
                        .body(body));
    }

    private static Answer exchange(StepContext t, String label, RestClient.RequestHeadersSpec<?> request) {
        Answer answer = request.exchangeForRequiredValue((sent, response) ->
                new Answer(response.getStatusCode().value(), requireNonNull(response.bodyTo(JsonNode.class))));
        t.log(label + " answered " + answer.status());
        return answer;
    }

    /** The port is known only once the server has started. */
    URI address(String path) {
        return UriComponentsBuilder.newInstance()
                .scheme("http")
                .host(environment.getProperty("server.address", "localhost"))
                .port(environment.getRequiredProperty("local.server.port"))
                .path(environment.getProperty("server.servlet.context-path", ""))
                .path(path)
                .build()
                .toUri();
    }
}
