package dev.runboard.http.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.runboard.http.Input;
import dev.runboard.http.Request;
import dev.runboard.http.Response;
import dev.runboard.http.api.Route.Call;
import dev.runboard.json.Json;
import dev.runboard.runs.Import;
import dev.runboard.runs.Runs;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Takes a result file. Each import costs disk and heap while it is read, so few are read at once. */
final class ImportRoute {
    private static final int AT_ONCE = 4;
    private static final int LONGEST_NAME = 300;

    private final Semaphore room = new Semaphore(AT_ONCE);

    Response answer(Call call, Runs runs) throws IOException {
        Request request = call.request();
        Import.Upload upload = new Import.Upload(
                Input.bodyUpTo(request, Import.MOST_MEGABYTES << 20),
                name(request, "name"),
                name(request, "suite"),
                call.userName());
        if (!room.tryAcquire()) {
            throw new Refusal(Kind.BUSY, AT_ONCE + " other imports are under way. Try again in a moment.");
        }
        try {
            Import.Result result = runs.importResults(upload);
            ObjectNode body = Json.read(Json.write(result.summary()), ObjectNode.class);
            return Response.json(201, body.putPOJO("passedOver", result.passedOver()))
                    .with("Location", "runs/" + result.summary().id());
        } finally {
            room.release();
        }
    }

    private static @Nullable String name(Request request, String parameter) {
        String name = Input.text(request, parameter);
        if (name != null && name.length() > LONGEST_NAME) {
            throw new Refusal(
                    Kind.INVALID,
                    "The parameter \"" + parameter + "\" has " + name.length() + " characters. Use at most "
                            + LONGEST_NAME + ".");
        }
        return name;
    }
}
