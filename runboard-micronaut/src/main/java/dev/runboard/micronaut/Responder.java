package dev.runboard.micronaut;

import dev.runboard.http.Download;
import dev.runboard.http.EventStream;
import dev.runboard.http.Response;
import dev.runboard.http.site.Site;
import dev.runboard.mount.Console;
import io.micronaut.core.propagation.PropagatedContext;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.server.HttpServerConfiguration;
import io.micronaut.scheduling.TaskExecutors;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.Principal;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Has core answer a request on one of the host's threads for blocking work, and translates the answer. */
@Singleton
final class Responder {
    private final Site site;
    private final HostRoles roles;
    private final long maxRequestSize;
    private final ExecutorService blocking;

    Responder(
            Console runboard,
            Optional<HostRoles> roles,
            HttpServerConfiguration server,
            @Named(TaskExecutors.BLOCKING) ExecutorService blocking) {
        this.site = runboard.site();
        this.roles = roles.orElse((user, role) -> false);
        this.maxRequestSize = server.getMaxRequestSize();
        this.blocking = blocking;
    }

    MicronautView viewOf(Arrival arrival, @Nullable Principal user) {
        return new MicronautView(arrival, user, roles, maxRequestSize);
    }

    /** The request's context goes along, so an {@code Authorizer} can use the host's security services. */
    CompletableFuture<HttpResponse<?>> answer(MicronautView view) {
        Supplier<HttpResponse<?>> work = () -> {
            try (view) {
                return translate(site.answer(view), view.method());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        return CompletableFuture.supplyAsync(PropagatedContext.wrapCurrent(work), blocking);
    }

    private HttpResponse<?> translate(Response answer, String method) {
        MutableHttpResponse<Object> response = HttpResponse.ok().status(answer.status());
        answer.headers().forEach(response::header);
        EventStream stream = answer.stream();
        if (stream != null) {
            // Micronaut compresses all text that names no encoding, and some of its encoders hold bytes back.
            response.header("Content-Encoding", "identity").body(stream).bodyWriter(new StreamWriter());
            return response;
        }
        Download download = answer.download();
        if (download != null && !method.equals("HEAD")) {
            response.body(download).bodyWriter(new DownloadWriter(blocking));
            return response;
        }
        if (answer.body().length == 0) {
            return response;
        }
        return method.equals("HEAD") ? response.contentLength(answer.body().length) : response.body(answer.body());
    }
}
