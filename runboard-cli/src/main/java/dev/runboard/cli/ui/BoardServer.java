package dev.runboard.cli.ui;

import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.terminal.PlainLog;
import dev.runboard.http.AssetSource;
import dev.runboard.mount.Console;
import dev.runboard.mount.ConsoleBuilder;
import dev.runboard.mount.LinkHost;
import dev.runboard.servlet.bridge.RunboardFilter;
import dev.runboard.settings.InvalidSetting;
import jakarta.servlet.DispatcherType;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.jspecify.annotations.Nullable;

/** Jetty on loopback, with nothing in it but the console. */
final class BoardServer implements AutoCloseable {
    static final int USUAL_PORT = 5525;

    private static final String LOOPBACK = "127.0.0.1";

    private final Console runboard;
    private final Server server = new Server();
    private final ServerConnector connector;

    private BoardServer(Console runboard) {
        this.runboard = runboard;
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setHost(LOOPBACK);
        server.addConnector(connector);

        ServletContextHandler context = new ServletContextHandler("/");
        context.addFilter(
                        RunboardFilter.afterHostSignIn(runboard, runboard.path()),
                        "/*",
                        EnumSet.of(DispatcherType.REQUEST))
                .setAsyncSupported(true);
        server.setHandler(context);
    }

    /** A console with valid settings, whose log goes to the terminal. With a URL, its store is that database. */
    static Console standalone(@Nullable String jdbcUrl) {
        PlainLog.install();
        Map<String, String> given =
                jdbcUrl == null ? Map.of() : Map.of("runboard.store", "jdbc", "runboard.jdbc.url", jdbcUrl);
        Console runboard = new ConsoleBuilder()
                .configuration(given::get)
                .standalone()
                .assets(AssetSource.onClassPath(BoardServer.class.getClassLoader()))
                .build();
        List<InvalidSetting> faults = runboard.settings().faults();
        if (!faults.isEmpty()) {
            throw new CommandFailure(
                    faults.stream().map(InvalidSetting::describe).collect(Collectors.joining("\n")));
        }
        return runboard;
    }

    /** Takes the port, so that a board that cannot have it leaves the data folder alone. */
    static BoardServer bind(Console runboard, int port, Neighbours neighbours) {
        if (port < 0 || port > 65_535) {
            throw new CommandFailure(port + " is not a port. Give one up to 65535, or 0 for any free one.");
        }
        BoardServer board = new BoardServer(runboard);
        board.connector.setPort(port);
        try {
            board.connector.open();
        } catch (IOException refused) {
            throw new CommandFailure(neighbours.explainRefusal(port, refused));
        }
        return board;
    }

    void start() throws Exception {
        server.start();
    }

    String url() {
        return "http://" + LinkHost.of(LOOPBACK) + ":" + connector.getLocalPort();
    }

    @Override
    public synchronized void close() {
        runboard.close();
        try {
            server.stop();
        } catch (Exception e) {
            Output.remark("The server did not stop cleanly: " + e);
        }
    }
}
