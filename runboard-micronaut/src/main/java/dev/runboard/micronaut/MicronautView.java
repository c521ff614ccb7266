package dev.runboard.micronaut;

import dev.runboard.http.Request;
import io.micronaut.http.HttpRequest;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.security.Principal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Micronaut request, as core reads it. */
final class MicronautView implements Request, AutoCloseable {
    private final Arrival arrival;
    private final HttpRequest<?> received;
    private final @Nullable Principal user;
    private final HostRoles roles;
    private final long maxRequestSize;
    private @Nullable RequestBody body;

    MicronautView(Arrival arrival, @Nullable Principal user, HostRoles roles, long maxRequestSize) {
        this.arrival = arrival;
        this.received = arrival.request();
        this.user = user;
        this.roles = roles;
        this.maxRequestSize = maxRequestSize;
    }

    @Override
    public String method() {
        return received.getMethodName();
    }

    @Override
    public String path() {
        return arrival.path();
    }

    @Override
    public @Nullable String query() {
        return received.getUri().getRawQuery();
    }

    @Override
    public List<String> headers(String name) {
        return received.getHeaders().getAll(name);
    }

    @Override
    public InputStream body() {
        if (body == null) {
            body = RequestBody.open(arrival.request().byteBody(), maxRequestSize);
        }
        return body;
    }

    @Override
    public String peer() {
        InetAddress address = received.getRemoteAddress().getAddress();
        return address == null ? "" : address.getHostAddress();
    }

    @Override
    public boolean secure() {
        return received.isSecure();
    }

    @Override
    public boolean canStream() {
        return true;
    }

    @Override
    public @Nullable String userName() {
        return user == null ? null : user.getName();
    }

    @Override
    public boolean hasRole(String role) {
        return user != null && roles.has(user, role);
    }

    @Override
    public @Nullable CsrfToken csrfToken() {
        return null;
    }

    /** Lets the server drop what core has not read, so that the connection can go on. */
    @Override
    public void close() throws IOException {
        if (body != null) {
            body.close();
        }
    }
}
