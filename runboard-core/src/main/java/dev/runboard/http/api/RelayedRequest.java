package dev.runboard.http.api;

import dev.runboard.access.Person;
import dev.runboard.host.Right;
import dev.runboard.http.Request;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A request that has passed the gate of some replica. It carries what the gate found, and none of the caller's credentials. */
final class RelayedRequest implements Request {
    private static final String ENCODINGS = "Accept-Encoding";

    record Head(
            String method,
            String path,
            @Nullable String query,
            @Nullable String encodings,
            Set<Right> rights,
            @Nullable Person person) {}

    final Head head;
    private final byte[] parcel;

    RelayedRequest(byte[] parcel) {
        this.parcel = parcel;
        head = Parcel.head(parcel, Head.class);
    }

    static byte[] pack(Route.Call call, byte[] body) {
        Request request = call.request();
        return Parcel.of(
                new Head(
                        request.method(),
                        request.path(),
                        request.query(),
                        request.header(ENCODINGS),
                        call.rights(),
                        call.person()),
                body);
    }

    @Override
    public List<String> headers(String name) {
        return name.equalsIgnoreCase(ENCODINGS) && head.encodings() != null ? List.of(head.encodings()) : List.of();
    }

    @Override
    public String method() {
        return head.method();
    }

    @Override
    public String path() {
        return head.path();
    }

    @Override
    public @Nullable String query() {
        return head.query();
    }

    @Override
    public InputStream body() {
        int start = Parcel.bodyStart(parcel);
        return new ByteArrayInputStream(parcel, start, parcel.length - start);
    }

    @Override
    public String peer() {
        return "";
    }

    @Override
    public boolean secure() {
        return false;
    }

    @Override
    public boolean canStream() {
        return false;
    }

    @Override
    public @Nullable CsrfToken csrfToken() {
        return null;
    }

    @Override
    public @Nullable String userName() {
        return null;
    }

    @Override
    public boolean hasRole(String role) {
        return false;
    }
}
