package dev.runboard.cli.client;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.access.Tokens;
import dev.runboard.wire.Session;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.ProtocolException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Calls one board. It follows no redirect, so its token goes nowhere else. Every trouble is a {@link BoardFailure}. */
public final class BoardClient {
    /** Takes a file that the board sends, and the name that the board gives it. */
    @FunctionalInterface
    public interface Receiver {
        void receive(String name, Receiver.Content content);

        /** The file's bytes, which can be had once. A failure to write is an {@link IOException}. */
        @FunctionalInterface
        interface Content {
            void writeTo(OutputStream out) throws IOException;
        }
    }

    public static final Duration USUAL_WAIT = Duration.ofMinutes(1);

    private static final int CONNECT_MILLIS = 10_000;
    private static final int FILE_MILLIS = 600_000;
    private static final Pattern FILE_NAME = Pattern.compile("attachment; ?filename=\"(\\w[\\w.-]*)\"");

    private final String mount;
    private final boolean tokenIsFound;
    private final String signInAdvice;
    private @Nullable String token;
    private int answerMillis = (int) USUAL_WAIT.toMillis();

    /** A token that was found in a board's folder may be left over from a time when it asked for one. */
    BoardClient(String mount, @Nullable String token, boolean tokenIsFound, String signInAdvice) {
        this.mount = mount;
        this.token = token;
        this.tokenIsFound = tokenIsFound;
        this.signInAdvice = signInAdvice;
    }

    public String mount() {
        return mount;
    }

    /** For a process that publishes to this board in the command's place. */
    public @Nullable String token() {
        return token;
    }

    /** Whether the user gave the token, so that looking for the board again will bring no other. */
    public boolean hasGivenToken() {
        return !tokenIsFound;
    }

    public String pageOfModel(String name) {
        return mount + "/" + new ApiPath("event-model").with("model", name).text();
    }

    public String pageOf(String run) {
        return mount + "/runs/" + run;
    }

    /** A caller that asks again need not wait long for each answer. */
    public void waitForAnswers(Duration most) {
        answerMillis = (int) most.toMillis();
    }

    public <T> Answer<T> get(ApiPath path, Class<T> type) {
        return json(fetch(path, answerMillis), type);
    }

    /** It is sent once at most. */
    public <T> Answer<T> post(ApiPath path, byte[] json, Class<T> type) {
        return json(
                send("POST", path, "application/json", new ByteArrayInputStream(json), json.length, answerMillis),
                type);
    }

    public <T> Answer<T> put(ApiPath path, byte[] json, Class<T> type) {
        signIn();
        return json(
                send("PUT", path, "application/json", new ByteArrayInputStream(json), json.length, answerMillis), type);
    }

    public void delete(ApiPath path) {
        send("DELETE", path, "application/json", InputStream.nullInputStream(), 0, answerMillis)
                .disconnect();
    }

    public <T> Answer<T> upload(ApiPath path, Path file, Class<T> type) throws IOException {
        signIn();
        try (InputStream body = Files.newInputStream(file)) {
            return json(send("POST", path, "application/octet-stream", body, Files.size(file), FILE_MILLIS), type);
        }
    }

    /** The JDK drops the reason for a 401 to a request with a body, and by then all of that has been sent. */
    public void signIn() {
        try {

            get(new ApiPath("session"), Session.class);
        } catch (BoardFailure refused) {
            if (refused.status() != HttpURLConnection.HTTP_FORBIDDEN) {
                throw refused;
            }
        }
    }

    /** False while the board is away. A wrong address or token is a {@link BoardFailure}. */
    public boolean answers() {
        try {
            signIn();
            return true;
        } catch (BoardFailure failure) {
            if (failure.mayPass()) {
                return false;
            }
            throw failure;
        }
    }

    public void download(ApiPath path, Receiver receiver) {
        HttpURLConnection call = fetch(path, FILE_MILLIS);
        Matcher name = FILE_NAME.matcher(requireNonNullElse(call.getHeaderField("Content-Disposition"), ""));
        if (!name.matches()) {
            throw Diagnosis.stranger(mount, call);
        }
        receiver.receive(name.group(1), out -> copy(call, out));
    }

    private HttpURLConnection fetch(ApiPath path, int patience) {
        try {
            HttpURLConnection call = open(path, patience);
            if (call.getResponseCode() == HttpURLConnection.HTTP_UNAUTHORIZED && tokenIsFound && token != null) {
                token = null;
                call = open(path, patience);
            }
            return accepted(call);
        } catch (IOException e) {
            throw Diagnosis.silence(mount, e);
        }
    }

    private HttpURLConnection send(
            String method, ApiPath path, String type, InputStream body, long length, int patience) {
        try {
            HttpURLConnection call = open(path, patience);
            call.setRequestMethod(method);
            call.setRequestProperty("Content-Type", type);
            call.setDoOutput(true);
            // Without this the JDK repeats a POST whose connection broke.
            call.setFixedLengthStreamingMode(length);
            try (OutputStream out = call.getOutputStream()) {
                body.transferTo(out);
            }
            return accepted(call);
        } catch (IOException e) {
            throw Diagnosis.silence(mount, e);
        }
    }

    private HttpURLConnection open(ApiPath path, int patience) throws IOException {
        HttpURLConnection call = (HttpURLConnection)
                URI.create(mount + "/api/" + path.text()).toURL().openConnection();
        call.setInstanceFollowRedirects(false);
        call.setConnectTimeout(Math.min(CONNECT_MILLIS, patience));
        call.setReadTimeout(patience);
        call.setRequestProperty("Accept", "application/json, */*;q=0.5");
        if (token != null) {
            call.setRequestProperty(Tokens.HEADER, token);
        }
        return call;
    }

    private HttpURLConnection accepted(HttpURLConnection call) throws IOException {
        if (call.getResponseCode() / 100 != 2) {
            throw Diagnosis.refusal(mount, call, signInAdvice);
        }
        return call;
    }

    private <T> Answer<T> json(HttpURLConnection call, Class<T> type) {
        if (!requireNonNullElse(call.getContentType(), "").startsWith("application/json")) {
            throw Diagnosis.stranger(mount, call);
        }
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        try {
            copy(call, body);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Answer<T> answer = new Answer<>(body.toByteArray(), type);
        if (!answer.isOfItsType()) {
            throw Diagnosis.stranger(mount, call);
        }
        return answer;
    }

    private void copy(HttpURLConnection call, OutputStream out) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long copied = 0;
        for (int count; (count = read(call, buffer)) >= 0; copied += count) {
            out.write(buffer, 0, count);
        }
        if (copied < call.getContentLengthLong()) {
            throw Diagnosis.brokeOff(mount, new ProtocolException("it ended early"));
        }
    }

    private int read(HttpURLConnection call, byte[] buffer) {
        try {
            return call.getInputStream().read(buffer);
        } catch (IOException e) {
            throw Diagnosis.brokeOff(mount, e);
        }
    }
}
