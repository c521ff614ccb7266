package dev.runboard.board;

import dev.runboard.catalog.Allowlist;
import dev.runboard.catalog.Catalog;
import dev.runboard.checkout.Checkouts;
import dev.runboard.compare.Comparisons;
import dev.runboard.database.Database;
import dev.runboard.engine.Engine;
import dev.runboard.eventmodel.served.Application;
import dev.runboard.formats.exports.ExportRoom;
import dev.runboard.history.RunHistory;
import dev.runboard.history.Version;
import dev.runboard.masking.Masking;
import dev.runboard.model.Checkout;
import dev.runboard.model.RunSummary;
import dev.runboard.plans.Deployed;
import dev.runboard.publishing.gallery.GalleryFolder;
import dev.runboard.queue.RunQueue;
import dev.runboard.replicas.Replica;
import dev.runboard.runs.Runs;
import dev.runboard.runs.Suite;
import dev.runboard.scenario.StepHook;
import dev.runboard.settings.Settings;
import dev.runboard.threads.Daemons;
import dev.runboard.trends.Trends;
import dev.runboard.triage.LastRuns;
import dev.runboard.trouble.Notices;
import dev.runboard.wire.Board;
import dev.runboard.wire.Ready;
import dev.runboard.wire.RerunOffer;
import dev.runboard.wire.Retention;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What every replica of a board has. It is created on first use, and ends with the application. */
public final class RunningBoard implements Closeable {

    private static final long TICK_MILLIS = 250;
    private static final Duration BETWEEN_SWEEPS = Duration.ofHours(1);

    private final Settings settings;
    private final Notices notices;
    private final Clock clock;
    private final Deployment deployment;
    private final Catalog catalog;
    private final @Nullable Suite own;
    private final Storage storage;
    private final Runs runs;
    private final ExportRoom exports = new ExportRoom();
    private final GalleryFolder gallery;
    private final Engine engine;
    private final RunQueue queue;
    private final Starter starter;
    private final Coordination coordination;
    private final Whereabouts whereabouts;
    private final LastRuns lastRuns;
    private final RunHistory history;
    private final Comparisons comparisons;
    private final Trends trends;
    private final ScheduledExecutorService timer;
    private final BooleanSupplier hostReady;
    private long sweptAt;

    @SuppressWarnings("FutureReturnValueIgnored") // tick() catches what it throws
    public RunningBoard(
            Settings settings,
            @Nullable Database database,
            Masking masking,
            HostParts host,
            StartedCode code,
            List<StepHook> hooks,
            Notices notices,
            BooleanSupplier hostReady)
            throws IOException {
        this.settings = settings;
        this.notices = notices;
        this.hostReady = hostReady;
        clock = host.clock();

        deployment = new Deployment(host.loader(), code);
        engine = new Engine(hooks, host.judges(), host.loader());
        storage = Storage.open(settings, database, deployment.release, host, notices);
        try {
            runs = new Runs(
                    storage.store(),
                    masking,
                    notices,
                    clock,
                    new Retention(settings.retainedRuns(), settings.retainedDays()),
                    storage.line().ids());
        } catch (IOException | RuntimeException e) {
            storage.close();
            throw e;
        }
        gallery = new GalleryFolder(settings.publish(), settings.name() + "\n" + settings.environment());
        catalog = new Catalog(
                host.providers(),
                settings.collections()::declared,
                host.loader(),
                new Allowlist(settings.allow()),
                masking);
        own = settings.allow().isEmpty() ? null : Suite.of(checkout(), settings.name());
        coordination = new Coordination(storage, runs);
        queue = new RunQueue(
                runs, storage.line(), storage.replicas(), settings, clock, new Daemons("run", host.loader()));
        whereabouts = new Whereabouts(storage, queue);
        starter = new Starter(
                settings,
                deployment,
                catalog,
                engine,
                queue,
                runs,
                () -> coordination.await().runners(),
                masking,
                clock);
        Application application = new Application(settings.name(), checkout(), host.models(), catalog, host.loader());
        Deployed deployed = new Deployed(
                settings.environment(),
                () -> Optional.ofNullable(Version.of(deployment.release, deployment.checkout())),
                hostReady);
        coordination.stand(new ReplicaParts(
                settings,
                host,
                storage,
                masking,
                runs,
                catalog,
                queue,
                starter,
                exports,
                gallery,
                application,
                deployed));
        lastRuns = new LastRuns(runs, catalog, storage.store());
        comparisons = new Comparisons(runs);
        trends = new Trends(runs, storage.store());
        history = new RunHistory(runs, trends);
        timer = Executors.newSingleThreadScheduledExecutor(new Daemons("timer", host.loader()));
        timer.scheduleWithFixedDelay(this::tick, TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void tick() {
        try {
            if (hostReady.getAsBoolean()) {
                queue.resume(starter::resolveAgain);
            }
            queue.tend();
            runs.tend(settings.orphanAfter());
            coordination.present().ifPresent(Coordinator::tend);
            shareOverview();
            trends.tend();
            whereabouts.relay().tend();
            if (coordination.present().isPresent() && clock.millis() - sweptAt >= BETWEEN_SWEEPS.toMillis()) {
                sweptAt = clock.millis();
                runs.archive().deleteAged();
                storage.store().runs().deleteDrafts();
            }
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "Housekeeping will try again", e);
        }
    }

    /** For a route that is answered at the coordinator. It refuses on any other replica. */
    public Coordinator coordinator() {
        return coordination.await();
    }

    public Whereabouts whereabouts() {
        return whereabouts;
    }

    /** Hears what other replicas have stored so far, unless the database is away or slow. */
    public void catchUp() {
        if (runs.catchUp()) {
            storage.catchUp();
        }
    }

    /** Stores the coordinator's part of the overview, if this is the coordinator and that has changed. */
    public void shareOverview() {
        coordination.share(false);
    }

    public long now() {
        return clock.millis();
    }

    public Catalog catalog() {
        return catalog;
    }

    public Runs runs() {
        return runs;
    }

    public ExportRoom exports() {
        return exports;
    }

    public GalleryFolder gallery() {
        return gallery;
    }

    public RunHistory history() {
        return history;
    }

    public Trends trends() {
        return trends;
    }

    public Comparisons comparisons() {
        return comparisons;
    }

    public LastRuns lastRuns() {
        return lastRuns;
    }

    /** Who could run this run's tests again. */
    public RerunOffer offer(String id) {
        RunSummary run = runs.summary(id);
        Marks marks = coordination.view().marks();
        return Offers.of(run, marks.runners(), marks.of(run));
    }

    public RunQueue queue() {
        return queue;
    }

    /** Refuses if a version or commit is expected, and no replica is at it. */
    public Ready ready(@Nullable String expected) {
        Replica fit = whereabouts.at(expected);
        if (!fit.isAt(expected)) {
            deployment.require(expected);
        }
        return new Ready(settings.name(), settings.environment(), fit.release());
    }

    public Starter starter() {
        return starter;
    }

    public Board overview() {
        whereabouts.relay().expectCalls();
        CoordinatorView view = coordination.view();
        List<String> trouble = new ArrayList<>(notices.current());

        trouble.addAll(whereabouts.notices());
        trouble.addAll(view.notices());
        trouble.addAll(engine.stuckSteps());
        return Overview.of(
                runs.onBoard(),
                own,
                runs.archive().retention(),
                trouble,
                view.models(),
                view.notified(),
                view.plans(),
                queue.state(),
                view.marks(),
                clock.millis());
    }

    /** The checkout that the application was started in. */
    private static @Nullable Checkout checkout() {
        return Checkouts.containing(Path.of("").toAbsolutePath()).orElse(null);
    }

    @Override
    public void close() throws IOException {
        timer.shutdown();
        whereabouts.relay().stopTaking();
        Optional<Coordinator> coordinator = coordination.freeze();
        try (storage;
                runs;
                trends) {
            coordinator.ifPresent(Coordinator::stopLaunching);
            queue.close(() -> {
                coordinator.ifPresent(parts -> parts.runners().close());
                engine.close();
            });
            catalog.close();
            Daemons.awaitEnd(timer);
            coordinator.ifPresent(parts -> parts.close(() -> {
                // A build that has just ended must not come back as an orphan.
                runs.tend(Duration.ZERO);
                parts.models().tend();
            }));
        }
    }
}
