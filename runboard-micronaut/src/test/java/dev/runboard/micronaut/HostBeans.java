package dev.runboard.micronaut;

import dev.runboard.host.Authorizer;
import dev.runboard.host.NotificationListener;
import dev.runboard.host.ReportSink;
import dev.runboard.host.Right;
import dev.runboard.scenario.Judge;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.StepHook;
import io.micronaut.context.annotation.Factory;
import io.micronaut.context.annotation.Requires;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Error;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.RequestFilter;
import io.micronaut.http.annotation.ServerFilter;
import io.micronaut.http.context.ServerRequestContext;
import io.micronaut.http.server.annotation.PreMatching;
import io.micronaut.security.authentication.AuthenticationResponse;
import io.micronaut.security.authentication.provider.HttpRequestAuthenticationProvider;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.net.URI;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;

/** What the application under test brings. */
@Factory
final class HostBeans {
    /** A service that stops working when the application does. */
    @Singleton
    static final class Journal {
        final List<String> entries = new CopyOnWriteArrayList<>();

        final List<String> heard = new CopyOnWriteArrayList<>();

        @PreDestroy
        void close() {
            entries.add("closed");
        }
    }

    @Controller
    static final class Pages {
        @Get("/thread")
        String thread() {
            return Thread.currentThread().getName();
        }

        @Error(status = HttpStatus.NOT_FOUND, global = true)
        HttpResponse<String> notFound() {
            return HttpResponse.notFound("The host has no such page");
        }
    }

    @ServerFilter("/**")
    @Requires(property = "host.copies-requests")
    static final class Copying {
        @PreMatching
        @RequestFilter
        HttpRequest<?> copy(HttpRequest<?> request) {
            return request.mutate().header("Tenant", "north");
        }
    }

    @Singleton
    Scenario quick(Journal journal) {
        return Scenario.of(
                "Beans",
                "One, with a comma",
                s -> s.act("write", t -> {
                    journal.entries.add("step");
                    t.judge("is short", "a line");
                }));
    }

    @Singleton
    ScenarioProvider endless(Journal journal) {
        return () -> List.of(Scenario.of(
                "Provided",
                "Endless",
                s -> s.act("wait", t -> {
                    t.after("tidy", cleanup -> journal.entries.add("cleaned up"));
                    journal.entries.add("waiting");
                    new CountDownLatch(1).await();
                })));
    }

    @Singleton
    Judge judge(Journal journal) {
        return (rubric, text) -> {
            journal.entries.add("judged " + text);
            return new Judge.Ruling(true, "Fine.", "lenient");
        };
    }

    @Singleton
    NotificationListener listener(Journal journal) {
        return notification -> journal.heard.add(notification.run().status().name());
    }

    @Singleton
    ReportSink sink(Journal journal) {
        return (run, report) -> {
            journal.heard.add("published " + Files.readString(report).contains("<html"));
            return URI.create("https://reports.example.com/latest");
        };
    }

    @Singleton
    StepHook hook(Journal journal) {
        return step -> {
            journal.entries.add("hook");
            step.proceed();
        };
    }

    @Singleton
    @Requires(property = "host.authorizer")
    Authorizer authorizer(Journal journal) {
        return (caller, right) -> {
            journal.entries.add(Thread.currentThread().getName());
            return right == Right.VIEW
                    && ServerRequestContext.currentRequest()
                            .orElseThrow()
                            .getHeaders()
                            .contains("Staff");
        };
    }

    /** The password is also the user's one role. */
    @Singleton
    HttpRequestAuthenticationProvider<Object> users() {
        return (request, user) -> AuthenticationResponse.success(user.getIdentity(), List.of(user.getSecret()));
    }
}
