package dev.runboard.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.store.RunId;
import java.net.URLEncoder;
import org.jspecify.annotations.Nullable;

/** A route below {@code api/}, with its query. */
public record ApiPath(String text) {
    public static ApiPath ofRun(String id, String below) {
        if (!RunId.isValid(id)) {
            throw new CommandFailure("\"" + id + "\" is not a run id. \"runboard list-runs\" shows them.");
        }
        return new ApiPath("runs/" + id + below);
    }

    /** A parameter with no value is left out. */
    public ApiPath with(String name, @Nullable Object value) {
        return value == null
                ? this
                : new ApiPath(text + (text.contains("?") ? "&" : "?") + name + "="
                        + URLEncoder.encode(value.toString(), UTF_8));
    }
}
