package dev.runboard.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.runs.Batch;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads a request's query and body, and refuses what is malformed or too large. */
public final class Input {
    private static final int MEGABYTE = 1 << 20;
    private static final int MOST_JSON = MEGABYTE;
    private static final int MOST_BATCH = 16 * MEGABYTE;

    private Input() {}

    public static @Nullable String text(Request request, String name) {
        for (String pair : requireNonNullElse(request.query(), "").split("&", -1)) {
            if (pair.startsWith(name + "=") && pair.length() > name.length() + 1) {
                try {
                    return URLDecoder.decode(pair.substring(name.length() + 1), UTF_8);
                } catch (IllegalArgumentException e) {
                    throw new Refusal(
                            Kind.INVALID,
                            "The parameter \"" + name + "\" is not URL-encoded. Write a percent sign as %25.");
                }
            }
        }
        return null;
    }

    public static @Nullable Long number(Request request, String name, long most) {
        String text = text(request, name);
        if (text == null) {
            return null;
        }
        if (!text.matches("[0-9]{1,18}") || Long.parseLong(text) > most) {
            throw Refusal.ofField(
                    name,
                    "The parameter \"" + name + "\" is \"" + text + "\". Use a whole number from 0"
                            + (most == Long.MAX_VALUE ? "." : " to " + most + "."));
        }
        return Long.valueOf(text);
    }

    public static int count(Request request, String name, int otherwise, int most) {
        Long given = number(request, name, most);
        return given == null ? otherwise : given.intValue();
    }

    public static @Nullable Long id(Request request, String name) {
        return number(request, name, Long.MAX_VALUE);
    }

    public static long cursor(Request request, String name) {
        return requireNonNullElse(id(request, name), 0L);
    }

    public static <T> T json(Request request, Class<T> type) throws IOException {
        return json(request, type, MOST_JSON);
    }

    public static <T> T json(Request request, Class<T> type, int most) throws IOException {
        return json(body(request, most), type);
    }

    public static <T> T json(byte[] body, Class<T> type) {
        try {
            return Json.read(body, type);
        } catch (MalformedJsonException e) {
            throw refusalOf(e);
        }
    }

    /** For a request to run something, where a misspelt key that was passed over would run something else. */
    public static <T> T exactJson(Request request, Class<T> type) throws IOException {
        try {
            return Json.readExactly(body(request, MOST_JSON), type);
        } catch (MalformedJsonException e) {
            throw refusalOf(e);
        }
    }

    private static Refusal refusalOf(MalformedJsonException fault) {
        String message = "The body is not the JSON that this route takes: " + fault.getMessage() + ".";
        return fault.path().isEmpty() ? new Refusal(Kind.INVALID, message) : Refusal.ofField(fault.path(), message);
    }

    public static Batch batch(Request request) throws IOException {
        return Batch.read(body(request, MOST_BATCH));
    }

    public static byte[] usualBody(Request request) throws IOException {
        return body(request, MOST_JSON);
    }

    public static byte[] largeBody(Request request) throws IOException {
        return body(request, MOST_BATCH);
    }

    public static byte[] body(Request request, int most) throws IOException {
        InputStream in = bodyUpTo(request, most);
        // Most bodies are as long as they say, and so are read with no copy. A mere claim gets little memory.
        byte[] first = new byte[(int) Math.min(declaredLength(request), MEGABYTE)];
        int read = in.readNBytes(first, 0, first.length);
        byte[] rest = in.readNBytes(most + 1 - read);
        if (read + rest.length > most) {
            throw tooLarge(most);
        }
        if (read == first.length && rest.length == 0) {
            return first;
        }
        byte[] body = Arrays.copyOf(first, read + rest.length);
        System.arraycopy(rest, 0, body, read, rest.length);
        return body;
    }

    private static long declaredLength(Request request) {
        String declared = requireNonNullElse(request.header("Content-Length"), "");
        return declared.matches("[0-9]{1,18}") ? Long.parseLong(declared) : 0;
    }

    /** Refuses a body whose declared length is over the limit. The caller must still count, as none need be declared. */
    public static InputStream bodyUpTo(Request request, int most) throws IOException {
        long length = declaredLength(request);
        if (length <= most) {
            return request.body();
        }
        if (length <= 2L * most && request.header("Expect") == null) {
            // A client that is cut off while it sends may never read the reason, so a near miss is heard out.
            request.body().transferTo(OutputStream.nullOutputStream());
        }
        throw tooLarge(most);
    }

    private static Refusal tooLarge(int most) {
        return new Refusal(
                Kind.TOO_LARGE, "The body is larger than " + most / MEGABYTE + " MB. Send it in smaller parts.");
    }
}
