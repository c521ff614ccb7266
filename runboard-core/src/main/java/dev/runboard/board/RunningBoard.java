package dev.runboard.board;

import dev.runboard.builds.Builds;
import dev.runboard.catalog.Allowlist;
import dev.runboard.catalog.Catalog;
import dev.runboard.checkout.Checkouts;
import dev.runboard.compare.Comparisons;
import dev.runboard.database.Database;
import dev.runboard.engine.Engine;
import dev.runboard.eventmodel.served.Application;
import dev.runboard.eventmodel.served.ServedModels;
import dev.runboard.formats.exports.ExportRoom;
import dev.runboard.history.RunHistory;
import dev.runboard.history.Version;
import dev.runboard.masking.Masking;
import dev.runboard.model.Checkout;
import dev.runboard.model.RunSummary;
import dev.runboard.notification.Bulletins;
import dev.runboard.plans.Deployed;
import dev.runboard.plans.Plans;
import dev.runboard.publishing.Freezer;
import dev.runboard.publishing.Publications;
import dev.runboard.publishing.SinkChoice;
import dev.runboard.publishing.gallery.GalleryFolder;
import dev.runboard.queue.RunQueue;
import dev.runboard.queue.StoredLine;
import dev.runboard.review.Reviews;
import dev.runboard.runners.Runners;
import dev.runboard.runs.RunChange;
import dev.runboard.runs.Runs;
import dev.runboard.runs.Suite;
import dev.runboard.scenario.StepHook;
import dev.runboard.schedule.Launch;
import dev.runboard.schedule.Metronome;
import dev.runboard.schedule.Schedules;
import dev.runboard.settings.Settings;
import dev.runboard.store.Outbox;
import dev.runboard.store.Store;
import dev.runboard.threads.Daemons;
import dev.runboard.trends.Trends;
import dev.runboard.triage.LastRuns;
import dev.runboard.trouble.Notices;
import dev.runboard.wire.Board;
import dev.runboard.wire.Notification;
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

/** The parts of a board that hold files and threads. It is created on first use, and ends with the application. */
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
    private final Bulletins bulletins;
    private final ExportRoom exports = new ExportRoom();
    private final GalleryFolder gallery;
    private final Publications publications;
    private final Engine engine;
    private final Runners runners;
    private final RunQueue queue;
    private final Starter starter;
    private final ServedModels models;
    private final Schedules schedules;
    private final Metronome metronome;
    private final Plans plans;
    private final LastRuns lastRuns;
    private final RunHistory history;
    private final Comparisons comparisons;
    private final Builds builds;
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
        Store store = storage.store();
        StoredLine stored = storage.line();
        try {
            runs = new Runs(
                    store,
                    masking,
                    notices,
                    host.clock(),
                    new Retention(settings.retainedRuns(), settings.retainedDays()),
                    stored.ids());
        } catch (IOException | RuntimeException e) {
            storage.close();
            throw e;
        }
        bulletins = new Bulletins(host.listeners(), host.loader(), notices, clock);
        runs.watch(change -> {
            if (change.kind() == RunChange.Kind.ENDED) {
                bulletins.post(Notification.runEnded(change.run()));
            }
        });
        gallery = new GalleryFolder(settings.publish(), settings.name() + "\n" + settings.environment());
        publications = new Publications(
                runs,
                new Freezer(
                        runs, new Outbox(store), exports, Runtime.getRuntime().maxMemory()),
                new SinkChoice(host.sinks(), host.loader(), gallery),
                bulletins,
                settings.publish().timeout(),
                clock,
                new Daemons("publish", host.loader()));
        catalog = new Catalog(
                host.providers(),
                settings.collections()::declared,
                host.loader(),
                new Allowlist(settings.allow()),
                masking);
        own = settings.allow().isEmpty() ? null : Suite.of(checkout(), settings.name());
        runners = new Runners(store, masking, settings.environment(), notices, clock);
        Application application = new Application(settings.name(), checkout(), host.models(), catalog, host.loader());
        models = new ServedModels(application, store, runs, runners, masking, notices, clock);
        queue = new RunQueue(
                runs, stored, storage.replicas(), settings, host.clock(), new Daemons("run", host.loader()));
        runners.onChange(queue::reconsider);
        starter = new Starter(settings, deployment, catalog, engine, queue, runs, runners, masking, clock);
        Launch launch =
                (request, user) -> starter.start(request, "schedule", user).id();
        schedules = new Schedules(settings, store, catalog, runs, launch, hostReady, notices, clock);
        metronome = new Metronome(schedules, new Daemons("schedule", host.loader()));
        Deployed deployed = new Deployed(
                settings.environment(),
                () -> Optional.ofNullable(Version.of(deployment.release, deployment.checkout())),
                hostReady);
        plans = new Plans(
                store,
                catalog,
                runs,
                queue,
                starter::startFor,
                deployed,
                notices,
                clock,
                new Daemons("plans", host.loader()));
        bulletins.onRunEnded(plans::notice);
        bulletins.onReviewed(plans::notice);
        plans.begin();
        lastRuns = new LastRuns(runs, catalog, store);
        history = new RunHistory(runs);
        comparisons = new Comparisons(runs);
        builds = new Builds(masking, clock);
        trends = new Trends(runs, store);
        timer = Executors.newSingleThreadScheduledExecutor(new Daemons("timer", host.loader()));
        timer.scheduleWithFixedDelay(this::tick, TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void tick() {
        try {
            if (hostReady.getAsBoolean()) {
                queue.resume(starter::resolveAgain);
            }
            publications.tend();
            runners.tend();
            queue.tend();
            runs.tend(settings.orphanAfter());
            models.tend();
            trends.tend();
            if (clock.millis() - sweptAt >= BETWEEN_SWEEPS.toMillis()) {
                sweptAt = clock.millis();
                storage.store().runs().deleteDrafts();
                runs.archive().deleteAged();
            }
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "Housekeeping will try again", e);
        }
    }

    public Catalog catalog() {
        return catalog;
    }

    public Runs runs() {
        return runs;
    }

    public Reviews reviews() {
        return new Reviews(runs, bulletins, clock);
    }

    public Bulletins bulletins() {
        return bulletins;
    }

    public ExportRoom exports() {
        return exports;
    }

    public Publications publications() {
        return publications;
    }

    public GalleryFolder gallery() {
        return gallery;
    }

    public Schedules schedules() {
        return schedules;
    }

    public Plans plans() {
        return plans;
    }

    public Builds builds() {
        return builds;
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

    public ServedModels models() {
        return models;
    }

    public Runners runners() {
        return runners;
    }

    /** Who could run this run's tests again. */
    public RerunOffer offer(String id) {
        RunSummary run = runs.summary(id);
        Marks marks = marks();
        return Offers.of(run, marks.runners(), marks.of(run));
    }

    private Marks marks() {
        return new Marks(runners.entries(), builds.entries());
    }

    public RunQueue queue() {
        return queue;
    }

    /** Refuses if a version or commit is expected, and the application is at another. */
    public Ready ready(@Nullable String expected) {
        deployment.require(expected);
        return new Ready(settings.name(), settings.environment(), deployment.release);
    }

    public Starter starter() {
        return starter;
    }

    public Board overview() {
        List<String> trouble = new ArrayList<>(notices.current());
        trouble.addAll(engine.stuckSteps());
        return Overview.of(
                runs.onBoard(),
                own,
                runs.archive().retention(),
                trouble,
                models.version(),
                bulletins.latest(),
                plans.changes(),
                queue.state(),
                marks(),
                clock.millis());
    }

    /** The checkout that the application was started in. */
    private static @Nullable Checkout checkout() {
        return Checkouts.containing(Path.of("").toAbsolutePath()).orElse(null);
    }

    @Override
    public void close() throws IOException {
        timer.shutdown();
        metronome.close();
        plans.close();
        queue.close(() -> {
            runners.close();
            engine.close();
        });
        publications.close();
        catalog.close();
        models.close();
        Daemons.awaitEnd(timer);
        try (storage;
                runs;
                trends;
                bulletins) {
            // A build that has just ended must not come back as an orphan.
            runs.tend(Duration.ZERO);
            models.tend();
        }
    }
}
