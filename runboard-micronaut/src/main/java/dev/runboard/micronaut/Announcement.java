package dev.runboard.micronaut;

import dev.runboard.mount.Console;
import dev.runboard.mount.LinkHost;
import io.micronaut.context.event.ApplicationEventListener;
import io.micronaut.http.server.HttpServerConfiguration;
import io.micronaut.runtime.server.EmbeddedServer;
import io.micronaut.runtime.server.event.ServerStartupEvent;
import jakarta.inject.Singleton;

/** Logs the console's address, and wakes work that was waiting, once the server listens. */
@Singleton
final class Announcement implements ApplicationEventListener<ServerStartupEvent> {
    private final Console runboard;
    private final Mount mount;
    private final HttpServerConfiguration configuration;

    Announcement(Console runboard, Mount mount, HttpServerConfiguration configuration) {
        this.runboard = runboard;
        this.mount = mount;
        this.configuration = configuration;
    }

    @Override
    public void onApplicationEvent(ServerStartupEvent event) {
        if (runboard.enabled()) {
            runboard.announce(origin(event.getSource()) + mount.contextPath());
            runboard.hostReady();
        }
    }

    private String origin(EmbeddedServer server) {
        String host = LinkHost.of(configuration.getHost().orElse(""));
        try {
            return server.getScheme() + "://" + host + ":" + server.getPort();
        } catch (UnsupportedOperationException onlyUnixSockets) {
            return "";
        }
    }
}
