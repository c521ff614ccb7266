package dev.runboard.cli.client;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.UnknownHostException;
import org.jspecify.annotations.Nullable;

/** Puts into words why a call failed, whether it was the board that answered, something in front of it, or nothing. */
final class Diagnosis {
    private static final int MOST_PROBLEM_BYTES = 1 << 20;
    private static final String LET_THROUGH =
            "Check that the address ends with the console's path, such as /test-runs, and that any sign-in in front of it lets requests with a Runboard-Token header through.";

    private Diagnosis() {}

    static BoardFailure silence(String mount, IOException cause) {
        return new BoardFailure(
                BoardFailure.NO_ANSWER,
                "No answer from " + mount + " (" + describe(cause)
                        + "). Check the address, and that the board is running.");
    }

    static BoardFailure brokeOff(String mount, IOException cause) {
        return new BoardFailure(
                BoardFailure.NO_ANSWER,
                "The answer from " + mount + " broke off (" + describe(cause) + "). Try again.");
    }

    private static String describe(IOException cause) {
        return cause instanceof UnknownHostException
                ? "the host is unknown"
                : requireNonNullElse(cause.getMessage(), cause.toString());
    }

    /** A success that is not the board's. */
    static BoardFailure stranger(String mount, HttpURLConnection call) {
        String type = requireNonNullElse(call.getContentType(), "no content type");
        String what = type.contains("html") ? "a web page, perhaps a login page," : "something else (" + type + ")";
        return new BoardFailure(
                HttpURLConnection.HTTP_OK,
                mount + " answered with " + what + " where Runboard's answer was expected. " + LET_THROUGH);
    }

    static BoardFailure refusal(String mount, HttpURLConnection call, String signInAdvice) throws IOException {
        int status = call.getResponseCode();
        String advice = status == HttpURLConnection.HTTP_UNAUTHORIZED ? " " + signInAdvice : "";
        String detail = detailOf(call);
        if (detail != null) {
            return new BoardFailure(
                    status,
                    ((advice.isEmpty() ? "" : mount + " turned the command away. ") + detail + advice).strip(),
                    true);
        }
        if (status / 100 == 3) {
            // A login's query is long, and may hold a secret.
            String target = requireNonNullElse(call.getHeaderField("Location"), "nowhere")
                    .replaceFirst("[?;].*", "");
            return new BoardFailure(
                    status,
                    mount + " redirects to " + target
                            + ", and commands follow no redirect. If that is the board, use its address. If it is a login page: "
                            + LET_THROUGH);
        }
        String remedy = status >= 500
                ? "The application may be down or starting: try again."
                : status == HttpURLConnection.HTTP_ENTITY_TOO_LARGE
                        ? "Send less at a time, or raise the limit of the server in front of it."
                        : LET_THROUGH;
        return new BoardFailure(status, (mount + " answered with HTTP " + status + ". " + remedy + advice).strip());
    }

    private static @Nullable String detailOf(HttpURLConnection call) throws IOException {
        try (InputStream body = call.getErrorStream()) {
            if (body == null || !requireNonNullElse(call.getContentType(), "").startsWith("application/problem+json")) {
                return null;
            }
            JsonNode problem = Json.read(body.readNBytes(MOST_PROBLEM_BYTES), JsonNode.class);
            // A host answers a wrong path in the same format, with fields that the board never sends.
            return problem.has("instance") || problem.has("type")
                    ? null
                    : problem.path("detail").textValue();
        } catch (MalformedJsonException notTheBoards) {
            return null;
        }
    }
}
