package dev.runboard.board;

import dev.runboard.catalog.Catalog;
import dev.runboard.catalog.Selection;
import dev.runboard.engine.BrowserDesk;
import dev.runboard.engine.Engine;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.masking.Masking;
import dev.runboard.model.Origin;
import dev.runboard.queue.Comeback;
import dev.runboard.queue.RunQueue;
import dev.runboard.queue.Work;
import dev.runboard.scenario.Scenario;
import dev.runboard.settings.Settings;
import dev.runboard.wire.BrowserTicket;
import dev.runboard.wire.StartRequest;
import dev.runboard.wire.StartedRun;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one way to start a run, whoever asks: through the catalog and the allowlist, into the queue. */
public final class Starter {
    private final Settings settings;
    private final Deployment deployment;
    private final Catalog catalog;
    private final Engine engine;
    private final RunQueue queue;
    private final Comebacks comebacks;
    private final Clock clock;

    Starter(
            Settings settings,
            Deployment deployment,
            Catalog catalog,
            Engine engine,
            RunQueue queue,
            Masking masking,
            Clock clock) {
        this.settings = settings;
        this.deployment = deployment;
        this.catalog = catalog;
        this.engine = engine;
        this.queue = queue;
        this.comebacks = new Comebacks(catalog, masking);
        this.clock = clock;
    }

    /**
     * Queues the scenarios that a request names, or refuses all of them.
     *
     * @param via "page", "cli", "api" or "schedule"; the request's own is not read
     */
    public StartedRun start(StartRequest wanted, String via, @Nullable String user) {
        return start(wanted, via, user, false);
    }

    /** The same; {@code atOnce} starts it beside the queue. */
    public StartedRun start(StartRequest wanted, String via, @Nullable String user, boolean atOnce) {
        Selection selection = select(wanted);
        BrowserDesk offered = new BrowserDesk(selection.scenarios(), clock);
        BrowserDesk desk = via.equals("page") && offered.hasWork() ? offered : null;
        Work work = work(wanted, selection, selection.scenarios(), new Origin(via, selection.label(), user), desk);
        String id = queue.start(work, comebacks.of(wanted, selection, work), wanted.page(), atOnce);
        String root = "./" + settings.path().replaceAll("/[^/]+", "../");
        return new StartedRun(id, desk == null ? null : new BrowserTicket(desk.ticket(), root));
    }

    /** A run that waited through a restart passes the same checks as a new one. */
    Work resolveAgain(StartRequest wanted, List<Comeback.Test> tests, Origin origin) {
        Selection selection = select(wanted);
        return work(wanted, selection, comebacks.find(tests, selection), origin, null);
    }

    private Selection select(StartRequest wanted) {
        deployment.require(wanted.version());
        return catalog.select(wanted);
    }

    private Work work(
            StartRequest wanted,
            Selection selection,
            List<Scenario> scenarios,
            Origin origin,
            @Nullable BrowserDesk desk) {
        RunOpened opening = new RunOpened(
                settings.name(),
                settings.environment(),
                origin,
                true,
                RunningBoard.checkout(),
                null,
                selection.partial() || scenarios.size() < selection.scenarios().size(),
                false,
                deployment.release,
                selection.variant(),
                selection.collection(),
                selection.parameters(),
                wanted.debug(),
                null);
        return new Work(
                opening,
                sink -> engine.prepare(scenarios, sink, desk)
                        .keepingSources(deployment.repository(settings.repository())),
                desk,
                selection.workers());
    }
}
