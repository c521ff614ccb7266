package dev.runboard.micronaut;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.ServerHttpRequest;
import java.util.Optional;

/**
 * A request for the console as the server received it. A host's filter may go on with a copy, which has no access to
 * the raw body.
 *
 * @param path what follows the mount
 */
record Arrival(ServerHttpRequest<?> request, String path) {
    private static final String ATTRIBUTE = Arrival.class.getName();

    static Optional<Arrival> of(HttpRequest<?> request) {
        return request.getAttribute(ATTRIBUTE).map(Arrival.class::cast);
    }

    void record() {
        request.setAttribute(ATTRIBUTE, this);
    }
}
