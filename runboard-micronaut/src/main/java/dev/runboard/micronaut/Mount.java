package dev.runboard.micronaut;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.http.Request;
import dev.runboard.mount.Console;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.server.HttpServerConfiguration;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Where the console lives on the server: its path, below the context path. */
@Singleton
final class Mount {
    private final boolean enabled;
    private final String contextPath;
    private final String path;

    Mount(Console runboard, HttpServerConfiguration server) {
        String given = requireNonNullElse(server.getContextPath(), "");
        enabled = runboard.enabled();
        contextPath = (given.startsWith("/") ? given : "/" + given).replaceFirst("/$", "");
        path = contextPath + runboard.path();
    }

    String contextPath() {
        return contextPath;
    }

    /** The rest of the path, or null if the request is the host's. It is not decoded, as for the host's own rules. */
    @Nullable
    String pathBelow(HttpRequest<?> request) {
        return enabled ? Request.pathBelow(path, request.getPath()) : null;
    }
}
