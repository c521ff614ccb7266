package dev.runboard.junit.publishing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.wire.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.net.URL;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Talks to one board. {@code java.net.http} would add about a second to a test JVM, so it does without. */
final class BoardClient implements Destination {
    private static final int CONNECT_MILLIS = 2_000;
    private static final int READ_MILLIS = 30_000;
    private static final int MOST_ANSWER = 8_192;
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127\\.[\\d.]+|\\[::1]");
    private static final Pattern PRODUCT = Pattern.compile("(?i)\"product\"\\s*:\\s*\"runboard\"");

    private record Answer(int status, String body) {}

    private final String url;
    private final @Nullable String token;
    private final boolean set;
    private volatile boolean answered;

    /** @param set someone named this board, and so wants to know if it is not there */
    BoardClient(String url, @Nullable String token, boolean set) {
        this.url = url;
        this.token = token;
        this.set = set;
    }

    /** It asks without the token, which is for a board alone. */
    @Override
    public boolean answers() throws Refused {
        String trouble;
        try {
            Answer ping = exchange(open("GET", "/api/ping"));
            answered = ping.status == 200 && PRODUCT.matcher(ping.body).find();
            trouble = "api/ping gave HTTP " + ping.status
                    + (ping.status / 100 == 3 ? ", a redirect, which is not followed" : " and no board's answer");
        } catch (IOException e) {
            trouble = e.toString();
        }
        if (!answered && set) {
            throw new Refused(noBoard(trouble));
        }
        return answered;
    }

    private String noBoard(String trouble) {
        return "No board answers at " + url + " (" + trouble
                + "), so this run is not published there. Start the board, or correct runboard.url.";
    }

    @Override
    public void append(String runId, byte[] lines) throws IOException, Refused {
        send("POST", "/api/runs/" + runId + "/events", "application/x-ndjson", lines, "this run");
    }

    @Override
    public void attach(String runId, String file, byte[] content) throws IOException, Refused {
        send(
                "PUT",
                "/api/runs/" + runId + "/attachments/" + file,
                "application/octet-stream",
                content,
                "an attached file");
    }

    private void send(String method, String path, String type, byte[] body, String what) throws IOException, Refused {
        HttpURLConnection request = open(method, path);
        request.setRequestProperty("Content-Type", type);
        if (token != null) {
            request.setRequestProperty("Runboard-Token", token);
        }
        request.setDoOutput(true);
        try (OutputStream out = request.getOutputStream()) {
            out.write(body);
        }
        Answer answer = exchange(request);
        // A container that is deploying its application again says 404, and not in the board's words.
        boolean away = answer.status == 404 && detailOf(answer).equals(".");
        if (away || answer.status >= 500 || answer.status == 429 || answer.status == 408 || answer.status < 0) {
            throw new IOException("HTTP " + answer.status + detailOf(answer));
        }
        if (answer.status / 100 != 2) {
            boolean access = answer.status == 401 || answer.status == 403 || answer.status / 100 == 3;
            throw new Refused(
                    "The board at " + url + " refused " + what + " with HTTP " + answer.status + detailOf(answer)
                            + (access ? " Set runboard.token to a token that may publish." : ""),
                    answer.status == 413);
        }
    }

    private static String detailOf(Answer answer) {
        try {
            String detail =
                    Json.read(answer.body.getBytes(UTF_8), Problem.class).detail();
            return detail == null ? "." : ": " + detail;
        } catch (MalformedJsonException notFromTheBoard) {
            return ".";
        }
    }

    private HttpURLConnection open(String method, String path) throws IOException {
        URL address = URI.create(url + path).toURL();
        // A test may set a proxy for its own calls.
        boolean direct = !set || LOOPBACK.matcher(address.getHost()).matches();
        HttpURLConnection request =
                (HttpURLConnection) (direct ? address.openConnection(Proxy.NO_PROXY) : address.openConnection());
        request.setRequestMethod(method);
        request.setInstanceFollowRedirects(false);
        request.setUseCaches(false);
        request.setConnectTimeout(CONNECT_MILLIS);
        request.setReadTimeout(READ_MILLIS);
        request.setRequestProperty("Accept", "application/json, application/problem+json");
        return request;
    }

    private static Answer exchange(HttpURLConnection request) throws IOException {
        int status = request.getResponseCode();
        try (InputStream body = status < 400 ? request.getInputStream() : request.getErrorStream()) {
            return new Answer(status, body == null ? "" : new String(body.readNBytes(MOST_ANSWER), UTF_8));
        }
    }

    @Override
    public List<String> secrets() {
        return token == null ? List.of() : List.of(token);
    }

    @Override
    public Optional<String> silence() {
        if (answered) {
            return Optional.of("The board at " + url
                    + " stopped taking this run, and lacks its end. If it is only slow, raise runboard.exit-seconds.");
        }
        return set ? Optional.of(noBoard("it stays silent")) : Optional.empty();
    }
}
