package dev.runboard.board;

import dev.runboard.catalog.Catalog;
import dev.runboard.catalog.Selection;
import dev.runboard.engine.BrowserDesk;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.model.Origin;
import dev.runboard.queue.RunQueue;
import dev.runboard.settings.Settings;
import dev.runboard.wire.BrowserTicket;
import dev.runboard.wire.StartRequest;
import dev.runboard.wire.StartedRun;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/** The one way to start a run, whoever asks: through the catalog and the allowlist, into the queue. */
public final class Starter {
    private final Settings settings;
    private final Deployment deployment;
    private final Catalog catalog;
    private final RunQueue queue;
    private final Clock clock;

    Starter(Settings settings, Deployment deployment, Catalog catalog, RunQueue queue, Clock clock) {
        this.settings = settings;
        this.deployment = deployment;
        this.catalog = catalog;
        this.queue = queue;
        this.clock = clock;
    }

    /**
     * Queues the scenarios that a request names, or refuses all of them.
     *
     * @param via "page", "cli", "api" or "schedule"; the request's own is not read
     */
    public StartedRun start(StartRequest wanted, String via, @Nullable String user) {
        deployment.require(wanted.version());
        Selection selection = catalog.select(wanted);
        RunOpened opening = new RunOpened(
                settings.name(),
                settings.environment(),
                new Origin(via, selection.label(), user),
                true,
                RunningBoard.checkout(),
                null,
                selection.partial(),
                false,
                deployment.release,
                selection.variant(),
                selection.collection(),
                selection.parameters());
        BrowserDesk desk = new BrowserDesk(selection.scenarios(), clock);
        if (!via.equals("page") || !desk.hasWork()) {
            return new StartedRun(queue.start(selection.scenarios(), opening, wanted.page(), null), null);
        }
        String root = "./" + settings.path().replaceAll("/[^/]+", "../");
        return new StartedRun(
                queue.start(selection.scenarios(), opening, wanted.page(), desk),
                new BrowserTicket(desk.ticket(), root));
    }
}
