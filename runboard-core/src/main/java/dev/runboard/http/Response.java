package dev.runboard.http;

import dev.runboard.json.Json;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An answer for an adapter to send: a body of bytes, a download, or a stream that stays open. */
public final class Response {
    private static final byte[] NOTHING = {};

    private final int status;
    private final Map<String, String> headers = new LinkedHashMap<>();
    private final byte[] body;
    private final @Nullable EventStream stream;
    private @Nullable Download download;

    private Response(int status, byte[] body, @Nullable EventStream stream) {
        this.status = status;
        this.body = body;
        this.stream = stream;
        headers.put("Cache-Control", "no-store");
        headers.put("X-Content-Type-Options", "nosniff");
        headers.put("Cross-Origin-Resource-Policy", "same-origin");
    }

    /** An answer that another replica has made. */
    public static Response of(int status, Map<String, String> headers, byte[] body) {
        Response response = new Response(status, body, null);
        response.headers.putAll(headers);
        return response;
    }

    public static Response empty(int status) {
        return new Response(status, NOTHING, null);
    }

    public static Response bytes(int status, String type, byte[] body) {
        return new Response(status, body, null).with("Content-Type", type);
    }

    public static Response json(int status, Object value) {
        return bytes(status, "application/json", Json.write(value));
    }

    /** The location is relative, since a proxy may have stripped a prefix from the path that we see. */
    public static Response redirect(String location) {
        return empty(303).with("Location", location);
    }

    public static Response streaming(String type, EventStream stream) {
        // no-transform and X-Accel-Buffering ask proxies not to hold the events back.
        return new Response(200, NOTHING, stream)
                .with("Content-Type", type)
                .with("Cache-Control", "no-store, no-transform")
                .with("X-Accel-Buffering", "no");
    }

    /** The name must be fit for a header as it is. */
    public static Response download(String type, String fileName, Download download) {
        return shown(type, download).with("Content-Disposition", "attachment; filename=\"" + fileName + "\"");
    }

    /** Sent as a download is, for the browser to show. */
    public static Response shown(String type, Download content) {
        Response response = bytes(200, type, NOTHING);
        response.download = content;
        return response;
    }

    public Response with(String header, String value) {
        headers.put(header, value);
        return this;
    }

    public int status() {
        return status;
    }

    public Map<String, String> headers() {
        return Collections.unmodifiableMap(headers);
    }

    /** Shared with other responses: do not change it. */
    public byte[] body() {
        return body;
    }

    /** If present, the adapter sends this as the body, whose length is not known. */
    public @Nullable Download download() {
        return download;
    }

    /** If present, the adapter sends the headers, then opens this instead of sending a body. */
    public @Nullable EventStream stream() {
        return stream;
    }
}
