package dev.runboard.board;

import dev.runboard.builds.Builds;
import dev.runboard.database.Database;
import dev.runboard.eventmodel.served.ServedModels;
import dev.runboard.notification.Bulletins;
import dev.runboard.notification.Journal;
import dev.runboard.plans.Plans;
import dev.runboard.publishing.Freezer;
import dev.runboard.publishing.HandoverMark;
import dev.runboard.publishing.Publications;
import dev.runboard.publishing.SinkChoice;
import dev.runboard.replicas.Fence;
import dev.runboard.review.Reviews;
import dev.runboard.runners.Runners;
import dev.runboard.runs.Runs;
import dev.runboard.schedule.Metronome;
import dev.runboard.schedule.Schedules;
import dev.runboard.settings.Settings;
import dev.runboard.store.Outbox;
import dev.runboard.store.Store;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.time.Clock;

/** The parts that only one replica has. They are loaded from the store at a takeover, as they are after a restart. */
public final class Coordinator {
    private final Notices notices = new Notices();
    private final Runs runs;
    private final Clock clock;
    private final Runners runners;
    private final ServedModels models;
    private final Bulletins bulletins;
    private final Publications publications;
    private final Schedules schedules;
    private final Metronome metronome;
    private final Plans plans;
    private final Builds builds;

    /** All that can fail comes before the first thread. */
    Coordinator(ReplicaParts on, Fence term) throws IOException {
        Settings settings = on.settings();
        ClassLoader loader = on.host().loader();
        Database database = on.storage().database();
        Store store = on.storage().store().during(term);
        runs = on.runs();
        clock = on.host().clock();

        Journal journal = database == null ? null : new Journal(database, term, loader);
        HandoverMark mark = database == null ? HandoverMark.none() : HandoverMark.in(store);
        runners = new Runners(store, on.masking(), settings.environment(), notices, clock);
        runners.onChange(on.queue()::reconsider);
        models = new ServedModels(on.application(), store, runs, runners, on.masking(), notices, clock);
        bulletins = new Bulletins(on.host().listeners(), loader, notices, clock, journal);
        bulletins.follow(runs);
        publications = new Publications(
                runs,
                new Freezer(
                        runs,
                        new Outbox(store),
                        on.exports(),
                        Runtime.getRuntime().maxMemory()),
                new SinkChoice(on.host().sinks(), loader, on.gallery()),
                mark,
                bulletins,
                settings.publish().timeout(),
                clock,
                new Daemons("publish", loader));
        schedules = new Schedules(
                settings,
                store,
                on.catalog(),
                runs,
                (request, user) -> on.starter().start(request, "schedule", user).id(),
                on.deployed().ready(),
                notices,
                clock);
        metronome = new Metronome(schedules, new Daemons("schedule", loader));
        plans = new Plans(
                store,
                on.catalog(),
                runs,
                on.queue(),
                on.starter()::startFor,
                on.deployed(),
                notices,
                clock,
                new Daemons("plans", loader));
        bulletins.onRunEnded(plans::notice);
        bulletins.onReviewed(plans::notice);
        plans.begin();
        builds = new Builds(on.masking(), clock);
    }

    public Reviews reviews() {
        return new Reviews(runs, bulletins, clock);
    }

    public Bulletins bulletins() {
        return bulletins;
    }

    public Publications publications() {
        return publications;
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

    public ServedModels models() {
        return models;
    }

    public Runners runners() {
        return runners;
    }

    CoordinatorView view() {
        return new CoordinatorView(
                notices.current(),
                models.version(),
                bulletins.latest(),
                plans.changes(),
                runners.entries(),
                builds.entries());
    }

    void tend() {
        publications.tend();
        runners.tend();
        models.tend();
    }

    /** Plans stay under way and schedules stay due, for the next coordinator. */
    void stopLaunching() {
        metronome.close();
        plans.close();
    }

    /** The last endings are told after {@code lastWords} has run. */
    void close(Runnable lastWords) {
        publications.close();
        try (bulletins;
                models) {
            lastWords.run();
        }
    }
}
