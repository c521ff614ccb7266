package dev.runboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.announce.Announcement;
import dev.runboard.announce.Announcements;
import dev.runboard.host.Configuration;
import dev.runboard.json.Json;
import dev.runboard.model.RunSummary;
import dev.runboard.mount.Console;
import dev.runboard.mount.ConsoleBuilder;
import dev.runboard.scenario.Scenario;
import dev.runboard.servlet.bridge.RunboardFilter;
import dev.runboard.wire.RunList;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jetty.ee10.servlet.FilterHolder;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.jspecify.annotations.Nullable;

/** An application with a real board on a loopback port, announced in its temporary home. */
final class TestBoard implements AutoCloseable {
    /** Stands where a proxy or a sign-in would. It returns whether it has answered the request itself. */
    @FunctionalInterface
    interface Front {
        boolean answers(HttpServletRequest request, HttpServletResponse response) throws IOException;
    }

    final Path home;
    final String url;
    final String token;
    volatile Front front = (request, response) -> false;

    private final Server server = new Server();
    private final Console runboard;
    private Path announcement;

    /** {@code <home>/classes} is on its class path. */
    TestBoard(Path home, String name, Map<String, String> settings, Scenario... scenarios) throws Exception {
        this.home = home;
        Map<String, String> all = new HashMap<>(Map.of(
                "runboard.home",
                home.toString(),
                "runboard.allow",
                "*",
                "runboard.access",
                "token",
                "runboard.token",
                ""));
        all.putAll(settings);
        URL classes = Files.createDirectories(home.resolve("classes")).toUri().toURL();
        runboard = new ConsoleBuilder()
                .name(name)
                .configuration(new Configuration() {
                    @Override
                    public String text(String key) {
                        return all.get(key);
                    }

                    @Override
                    public Set<String> keys() {
                        return all.keySet();
                    }
                })
                .classLoader(new URLClassLoader(new URL[] {classes}, TestBoard.class.getClassLoader()))
                .scenarios(scenarios)
                .build();
        ServerConnector connector = new ServerConnector(server);
        connector.setHost("127.0.0.1");
        server.addConnector(connector);
        ServletContextHandler context = new ServletContextHandler("/");
        Filter inFront = (request, response, chain) -> {
            if (!front.answers((HttpServletRequest) request, (HttpServletResponse) response)) {
                chain.doFilter(request, response);
            }
        };
        for (Filter filter : List.of(inFront, RunboardFilter.afterHostSignIn(runboard, runboard.path()))) {
            context.addFilter(new FilterHolder(filter), "/*", EnumSet.of(DispatcherType.REQUEST));
        }
        server.setHandler(context);
        server.start();
        url = "http://127.0.0.1:" + connector.getLocalPort() + runboard.path();
        Path tokenFile = runboard.settings().folder().resolve("token");
        token = Files.exists(tokenFile) ? Files.readString(tokenFile).strip() : "";
        announcement = Announcements.write(
                home,
                new Announcement(
                        url,
                        "unused",
                        ProcessHandle.current().pid(),
                        runboard.settings().folder(),
                        home));
    }

    /** As if the application had been started in this folder. */
    TestBoard announcedFor(Path checkout) throws IOException {
        Files.delete(announcement);
        announcement = Announcements.write(
                home,
                new Announcement(
                        url,
                        "unused",
                        ProcessHandle.current().pid(),
                        runboard.settings().folder(),
                        checkout));
        return this;
    }

    Invocation command(Object... arguments) {
        return Invocation.of(home, arguments);
    }

    /** The body of the answer, which must be a success. A request with a body is a POST. */
    String call(String path, @Nullable String body) throws IOException {
        HttpURLConnection call =
                (HttpURLConnection) URI.create(url + "/api/" + path).toURL().openConnection();
        call.setRequestProperty("Runboard-Token", token);
        if (body != null) {
            call.setRequestProperty("Content-Type", "application/octet-stream");
            call.setDoOutput(true);
            call.getOutputStream().write(body.getBytes(UTF_8));
        }
        boolean refused = call.getResponseCode() >= 300;
        try (InputStream in = refused ? call.getErrorStream() : call.getInputStream()) {
            String answer = new String(in.readAllBytes(), UTF_8);
            assertThat(refused).as(answer).isFalse();
            return answer;
        }
    }

    List<RunSummary> runs() throws IOException {
        return Json.read(call("runs", null).getBytes(UTF_8), RunList.class).runs();
    }

    /** Closing alone leaves the announcement, as a board that hangs would. */
    void leave() throws IOException {
        Files.delete(announcement);
        close();
    }

    @Override
    public void close() throws IOException {
        runboard.close();
        try {
            server.stop();
        } catch (Exception e) {
            throw new IOException(e);
        }
    }
}
