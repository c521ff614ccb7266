package dev.runboard.examples.tools.scenarios;

import dev.runboard.examples.tools.lending.Tool;
import io.micronaut.json.JsonMapper;
import io.micronaut.runtime.server.EmbeddedServer;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;

/** Calls the running library as its page does, and gives the status of each answer. */
@Singleton
final class LibraryApi {
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final EmbeddedServer server;
    private final JsonMapper json;

    LibraryApi(EmbeddedServer server, JsonMapper json) {
        this.server = server;
        this.json = json;
    }

    int borrow(Tool tool, String member) throws IOException, InterruptedException {
        byte[] body = json.writeValueAsBytes(Map.of("member", member));
        return send(loanOf(tool)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(body)));
    }

    int giveBack(Tool tool) throws IOException, InterruptedException {
        return send(loanOf(tool).DELETE());
    }

    private HttpRequest.Builder loanOf(Tool tool) {
        return HttpRequest.newBuilder(URI.create(server.getContextURI() + "/api/tools/" + tool.id() + "/loan"));
    }

    private int send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return http.send(request.build(), HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }
}
