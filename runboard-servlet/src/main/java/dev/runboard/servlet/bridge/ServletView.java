package dev.runboard.servlet.bridge;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.http.Request;
import dev.runboard.mount.LinkHost;
import jakarta.servlet.ServletRequestWrapper;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.security.Principal;
import java.util.Collections;
import java.util.List;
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
        String below = Request.pathBelow(mount, path);
        return below == null ? null : new ServletView(request, received, below);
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
    public List<String> headers(String name) {
        return Collections.list(received.getHeaders(name));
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
    public @Nullable String localOrigin() {
        String address = received.getLocalAddr();
        if (address == null || received.getLocalPort() <= 0) {
            return null;
        }
        // Not the request's scheme, which a container takes from a proxy's header.
        boolean tls = received.getAttribute("jakarta.servlet.request.cipher_suite") != null;
        String host = LinkHost.of(address.replaceAll("[\\[\\]]", ""));
        return (tls ? "https://" : "http://") + host + ":" + received.getLocalPort();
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
