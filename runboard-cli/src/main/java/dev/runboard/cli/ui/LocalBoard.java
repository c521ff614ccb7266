package dev.runboard.cli.ui;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.mount.Console;
import org.jspecify.annotations.Nullable;

/** A stand-alone board that lives as long as the command that needs it. It has the runs and models of {@code ui}. */
public final class LocalBoard implements AutoCloseable {
    private final BoardServer server;
    private final String url;

    private LocalBoard(BoardServer server) {
        this.server = server;
        url = server.url();
    }

    /** With no port it takes the usual one or, if that is taken, any. */
    public static LocalBoard start(@Nullable Integer port) {
        Console runboard = BoardServer.standalone(null);
        Neighbours neighbours = new Neighbours(runboard.settings());
        BoardServer server;
        try {
            server = BoardServer.bind(runboard, requireNonNullElse(port, BoardServer.USUAL_PORT), neighbours);
        } catch (CommandFailure taken) {
            if (port != null) {
                throw taken;
            }
            server = BoardServer.bind(runboard, 0, neighbours);
        }
        try {
            runboard.start();
            server.start();
        } catch (Exception e) {
            server.close();
            throw new CommandFailure("No board could be started (" + e.getMessage() + "). Name one with --url.");
        }
        runboard.announce(server.url());
        return new LocalBoard(server);
    }

    public String url() {
        return url;
    }

    @Override
    public void close() {
        server.close();
    }
}
