package dev.runboard.http;

import dev.runboard.access.Right;
import java.io.IOException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A route of the API.
 *
 * @param template the path below {@code api/}, where {@code {id}} stands for one segment
 */
public record Route(String method, String template, Right right, Handler handler) {

    /** Answers a request that the gate has let through. */
    @FunctionalInterface
    interface Handler {
        Response answer(Call call) throws IOException;
    }

    /** A request with what the gate and the router found out. */
    record Call(Request request, String id, Set<Right> rights) {}

    /** The segment that stands for {@code {id}}, empty if the template has none, or null if the path is another's. */
    @Nullable
    String match(String path) {
        int hole = template.indexOf("{id}");
        if (hole < 0) {
            return template.equals(path) ? "" : null;
        }
        String tail = template.substring(hole + "{id}".length());
        if (path.length() <= hole + tail.length()
                || !path.regionMatches(0, template, 0, hole)
                || !path.endsWith(tail)) {
            return null;
        }
        String id = path.substring(hole, path.length() - tail.length());
        return id.contains("/") ? null : id;
    }
}
