package dev.runboard.board;

import dev.runboard.catalog.Catalog;
import dev.runboard.catalog.Selection;
import dev.runboard.engine.BrowserDesk;
import dev.runboard.engine.Engine;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.masking.Masking;
import dev.runboard.model.Origin;
import dev.runboard.model.PlanRef;
import dev.runboard.queue.Comeback;
import dev.runboard.queue.RunQueue;
import dev.runboard.queue.Work;
import dev.runboard.runners.EarlierRun;
import dev.runboard.runners.RunnerRequests;
import dev.runboard.runners.Runners;
import dev.runboard.runs.Runs;
import dev.runboard.scenario.defined.DefinedScenario;
import dev.runboard.settings.Settings;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.BrowserTicket;
import dev.runboard.wire.StartRequest;
import dev.runboard.wire.StartedRun;
import java.time.Clock;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one way to start a run, whoever asks: through the catalog and the allowlist, or a runner's tests, into the queue. */
public final class Starter {
    private static final int LONGEST_TAG = 200;

    private final Settings settings;
    private final Deployment deployment;
    private final Catalog catalog;
    private final Engine engine;
    private final RunQueue queue;
    private final Runs runs;
    private final Supplier<RunnerRequests> forRunners;
    private final Comebacks comebacks;
    private final Clock clock;

    Starter(
            Settings settings,
            Deployment deployment,
            Catalog catalog,
            Engine engine,
            RunQueue queue,
            Runs runs,
            Supplier<Runners> runners,
            Masking masking,
            Clock clock) {
        this.settings = settings;
        this.deployment = deployment;
        this.catalog = catalog;
        this.engine = engine;
        this.queue = queue;
        this.runs = runs;
        this.forRunners = () -> new RunnerRequests(runners.get(), runs);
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
    public StartedRun start(StartRequest request, String via, @Nullable String user, boolean atOnce) {
        StartRequest asked = request.withTag(tagOf(request));
        if (asked.runner() != null) {
            RunnerRequests.Accepted accepted = forRunners.get().accept(asked, via, user);
            String id = queue.start(accepted.work(), accepted.comeback(), asked.page(), atOnce);
            return new StartedRun(id, null, accepted.mode(), accepted.missing());
        }
        if (asked.mode() != null) {
            throw Refusal.ofField(
                    "mode", "Only a resident runner's runs are cold or warm. Add \"runner\", or leave \"mode\" out.");
        }
        EarlierRun earlier = EarlierRun.of(asked, runs);
        CatalogRerun rerun = earlier == null ? null : CatalogRerun.of(asked, earlier, catalog);
        StartRequest wanted = rerun == null ? asked : rerun.request().withTag(asked.tag());
        Selection selection = select(wanted);
        String label = earlier != null && earlier.failedOnly()
                ? EarlierRun.labelOfFailed(selection.scenarios().size())
                : selection.label();
        BrowserDesk offered = new BrowserDesk(selection.scenarios(), clock);
        BrowserDesk desk = via.equals("page") && offered.hasWork() ? offered : null;
        Work work = work(wanted, selection, selection.scenarios(), new Origin(via, label, user), desk);
        String id = queue.start(work, comebacks.of(wanted, selection, work), wanted.page(), atOnce);
        String root = "./" + settings.path().replaceAll("/[^/]+", "../");
        return new StartedRun(
                id,
                desk == null ? null : new BrowserTicket(desk.ticket(), root),
                null,
                rerun == null ? null : rerun.missing());
    }

    /** Masked here, since a request that waits is stored. */
    private @Nullable String tagOf(StartRequest request) {
        String tag = request.tag() == null ? "" : request.tag().strip();
        if (tag.length() > LONGEST_TAG) {
            throw Refusal.ofField("tag", "A run's tag has up to " + LONGEST_TAG + " characters. Shorten it.");
        }
        return tag.isEmpty() ? null : catalog.mask(tag);
    }

    /** Queues a run for a cell of a plan, and returns its id. */
    String startFor(StartRequest wanted, PlanRef cell, @Nullable String user) {
        Selection selection = select(wanted);
        Origin origin = new Origin("plan", selection.label(), user, null, cell);
        Work work = work(wanted, selection, selection.scenarios(), origin, null);
        return queue.start(work, comebacks.of(wanted, selection, work), null, false);
    }

    /** A run that waited through a restart passes the same checks as a new one. */
    Work resolveAgain(StartRequest wanted, List<Comeback.Test> tests, Origin origin) {
        if (wanted.runner() != null) {
            return forRunners.get().resolveAgain(wanted, origin);
        }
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
            List<DefinedScenario> scenarios,
            Origin origin,
            @Nullable BrowserDesk desk) {
        RunOpened opening = new RunOpened(
                settings.name(),
                settings.environment(),
                origin,
                true,
                deployment.checkout(),
                wanted.tag(),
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
                (run, sink) -> new ScenarioTask(
                        engine.prepare(scenarios, sink, desk)
                                .keepingSources(deployment.repository(settings.repository())),
                        sink,
                        selection.workers()),
                desk);
    }
}
