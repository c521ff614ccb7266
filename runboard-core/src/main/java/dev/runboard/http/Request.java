package dev.runboard.http;

import dev.runboard.host.Caller;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request below the mount, as an adapter presents it. */
public interface Request extends Caller {
    /** The header and value that the host wants on requests that change something. */
    record CsrfToken(String header, String value) {}

    /** What {@link #path()} is for a request to {@code asked}, or null if that is not at or below the mount. */
    static @Nullable String pathBelow(String mount, String asked) {
        return asked.equals(mount) || asked.startsWith(mount + "/") ? asked.substring(mount.length()) : null;
    }

    /** Every value of a header, whatever the case of its name. */
    List<String> headers(String name);

    /** HTTP/2 may split the cookies over several headers; of any other, the first counts. */
    @Override
    default @Nullable String header(String name) {
        List<String> values = headers(name);
        if (values.isEmpty()) {
            return null;
        }
        return name.equalsIgnoreCase("Cookie") ? String.join("; ", values) : values.get(0);
    }

    default boolean takesGzip() {
        String encodings = header("Accept-Encoding");
        return encodings != null && encodings.contains("gzip");
    }

    String method();

    /** The path after the mount: empty for the mount itself, and otherwise with a leading slash. */
    String path();

    /** The query string, not decoded. */
    @Nullable
    String query();

    InputStream body() throws IOException;

    /** The IP address at the other end of the connection. */
    String peer();

    /**
     * The scheme, IP address and port at which the server took the connection; no header has a say in it. An adapter
     * that gives its full address to {@code Console.announce} need not know.
     */
    default @Nullable String localOrigin() {
        return null;
    }

    boolean secure();

    /** Whether the adapter can hold this response open. */
    boolean canStream();

    @Nullable
    CsrfToken csrfToken();
}
