package dev.runboard.servlet;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.http.Request;
import jakarta.servlet.ServletRequestWrapper;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.security.Principal;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** A servlet request, as core reads it. */
final class ServletView implements Request {
    private final HttpServletRequest request;

    /** The container's own request. A host's wrapper may hide forwarding headers, or believe them. */
    private final HttpServletRequest received;

    private final String path;

    private ServletView(HttpServletRequest request, HttpServletRequest received, String path) {
        this.request = request;
        this.received = received;
        this.path = path;
    }

    /** Null if the request is not below the mount. */
    static @Nullable Request below(String mount, HttpServletRequest request) {
        HttpServletRequest received = request;
        while (received instanceof ServletRequestWrapper wrapper
                && wrapper.getRequest() instanceof HttpServletRequest inner) {
            received = inner;
        }
        // The container's normalised path, which is also what its filter mappings and security constraints match.
        String path = received.getServletPath() + requireNonNullElse(received.getPathInfo(), "");
        if (!path.equals(mount) && !path.startsWith(mount + "/")) {
            return null;
        }
        return new ServletView(request, received, path.substring(mount.length()));
    }

    @Override
    public String method() {
        return received.getMethod();
    }

    @Override
    public String path() {
        return path;
    }

    @Override
    public @Nullable String query() {
        return received.getQueryString();
    }

    @Override
    public @Nullable String header(String name) {
        // HTTP/2 may split the cookies over several headers.
        if (name.equalsIgnoreCase("Cookie")) {
            return String.join("; ", Collections.list(received.getHeaders(name)));
        }
        return received.getHeader(name);
    }

    @Override
    public InputStream body() throws IOException {
        return request.getInputStream();
    }

    @Override
    public String peer() {
        return received.getRemoteAddr();
    }

    @Override
    public boolean secure() {
        return request.isSecure();
    }

    @Override
    public boolean canStream() {
        return request.isAsyncSupported();
    }

    @Override
    public @Nullable String userName() {
        Principal user = request.getUserPrincipal();
        return user == null ? null : user.getName();
    }

    @Override
    public boolean hasRole(String role) {
        return request.isUserInRole(role);
    }

    @Override
    public @Nullable CsrfToken csrfToken() {
        String header = SpringCsrf.read(request, "getHeaderName");
        String value = SpringCsrf.read(request, "getToken");
        return header == null || value == null ? null : new CsrfToken(header, value);
    }
}
