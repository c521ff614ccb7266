package dev.runboard.micronaut;

import dev.runboard.http.Request;
import dev.runboard.http.site.Site;
import dev.runboard.mount.Console;
import io.micronaut.core.annotation.Order;
import io.micronaut.core.order.Ordered;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.ServerHttpRequest;
import io.micronaut.http.annotation.RequestFilter;
import io.micronaut.http.annotation.ResponseFilter;
import io.micronaut.http.annotation.ServerFilter;
import io.micronaut.http.filter.ConditionalFilter;
import io.micronaut.http.server.annotation.PreMatching;
import io.micronaut.http.server.cors.CorsFilter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/**
 * Takes the requests below the console's mount, and leaves all others as they are. It is a filter, not a controller, so
 * the host's routes stay the same, and its body readers and error handlers are never asked.
 *
 * <p>Once any pre-matching filter has run, Micronaut calls the later ones without asking {@link #isEnabled}. So each
 * method looks for the {@link Arrival} itself, and none has {@code ExecuteOn}, which would move the host's requests too.
 */
@ServerFilter(patterns = ServerFilter.MATCH_ALL_PATTERN, appendContextPath = false)
final class ConsoleFilter implements ConditionalFilter, Ordered {
    private final Site site;
    private final Mount mount;
    private final Responder responder;

    ConsoleFilter(Console runboard, Mount mount, Responder responder) {
        this.site = runboard.site();
        this.mount = mount;
        this.responder = responder;
    }

    @Override
    public boolean isEnabled(HttpRequest<?> request) {
        return mount.pathBelow(request) != null || Arrival.of(request).isPresent();
    }

    /** For the methods that name no order: just outside the host's CORS filter. */
    @Override
    public int getOrder() {
        return CorsFilter.CORS_FILTER_ORDER - 1;
    }

    @PreMatching
    @RequestFilter
    @Order(HIGHEST_PRECEDENCE)
    void receive(HttpRequest<?> request) {
        String path = mount.pathBelow(request);
        if (path != null && request instanceof ServerHttpRequest<?> received) {
            new Arrival(received, path).record();
        }
    }

    /** Answers what Runboard's own gate decides alone, so that the host's rules do not turn it away. */
    @PreMatching
    @RequestFilter
    CompletableFuture<Optional<HttpResponse<?>>> aheadOfHostSignIn(HttpRequest<?> request) {
        return answerIf(view -> !site.asksHost(view), request);
    }

    @RequestFilter
    @Order(LOWEST_PRECEDENCE)
    CompletableFuture<Optional<HttpResponse<?>>> afterHostSignIn(HttpRequest<?> request) {
        return answerIf(view -> true, request);
    }

    /** The host's CORS rules are meant for its own API. */
    @ResponseFilter
    void withoutCors(HttpRequest<?> request, MutableHttpResponse<?> response) {
        if (Arrival.of(request).isEmpty()) {
            return;
        }
        for (String name : List.copyOf(response.getHeaders().names())) {
            if (name.toLowerCase(Locale.ROOT).startsWith("access-control-")) {
                response.getHeaders().remove(name);
            }
        }
    }

    private CompletableFuture<Optional<HttpResponse<?>>> answerIf(Predicate<Request> due, HttpRequest<?> request) {
        return Arrival.of(request)
                .map(arrival ->
                        responder.viewOf(arrival, request.getUserPrincipal().orElse(null)))
                .filter(due)
                .map(view -> responder.answer(view).<Optional<HttpResponse<?>>>thenApply(Optional::of))
                .orElseGet(() -> CompletableFuture.completedFuture(Optional.empty()));
    }
}
