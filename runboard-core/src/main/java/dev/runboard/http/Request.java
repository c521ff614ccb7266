package dev.runboard.http;

import dev.runboard.access.Caller;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A request below the mount, as an adapter presents it. */
public interface Request extends Caller {
    /** The header and value that the host wants on requests that change something. */
    record CsrfToken(String header, String value) {}

    String method();

    /** The path after the mount: empty for the mount itself, and otherwise with a leading slash. */
    String path();

    /** The query string, not decoded. */
    @Nullable
    String query();

    InputStream body() throws IOException;

    /** The IP address at the other end of the connection. */
    String peer();

    boolean secure();

    /** Whether the adapter can hold this response open. */
    boolean canStream();

    @Nullable
    CsrfToken csrfToken();
}
