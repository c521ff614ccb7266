package dev.runboard.schedule;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.runboard.catalog.Catalog;
import dev.runboard.runs.Runs;
import dev.runboard.settings.Settings;
import dev.runboard.store.Store;
import dev.runboard.store.StoreFault;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.ScheduleEntry;
import dev.runboard.wire.ScheduleListing;
import dev.runboard.wire.ScheduleRequest;
import dev.runboard.wire.ScheduledWork;
import dev.runboard.wire.Tick;
import dev.runboard.wire.TickResult;
import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An application's schedules: listing, editing and firing them. It is safe to use from any thread. */
public final class Schedules {
    private static final int MOST_SAVED = 500;
    private static final int LONGEST_ENVIRONMENT = 100;

    private final Policy policy;
    private final ScheduleStore store;
    private final Eligibility eligibility;
    private final Ticker ticker;
    private final BooleanSupplier hostReady;
    private final Notices notices;
    private final Clock clock;
    private @Nullable Declarations declared;
    private List<Schedule> all = List.of();
    private List<String> problems = List.of();
    private boolean begun;

    /** Reads nothing yet. */
    public Schedules(
            Settings settings,
            Store store,
            Catalog catalog,
            Runs runs,
            Launch launch,
            BooleanSupplier hostReady,
            Notices notices,
            Clock clock) {
        this.hostReady = hostReady;
        this.policy = new Policy(settings, store.isTemporary());
        this.store = new ScheduleStore(store, notices);
        this.eligibility = new Eligibility(catalog);
        this.ticker = new Ticker(this.store, eligibility, runs, launch);
        this.notices = notices;
        this.clock = clock;
    }

    boolean fires() {
        return policy.whyNotFiring() == null;
    }

    /** The files are read for every look and every edit, so one that was damaged meanwhile is never written over. */
    private void load() {
        if (declared == null) {
            declared = Declarations.of(policy.settings().schedules());
        }
        List<String> found = new ArrayList<>(declared.problems());
        all = Stream.concat(declared.schedules().stream(), store.readAll(found::add).stream())
                .toList();
        problems.stream().filter(old -> !found.contains(old)).forEach(old -> notices.clear("schedule " + old));
        found.forEach(problem -> notices.raise("schedule " + problem, problem));
        problems = found;
    }

    public synchronized ScheduleListing listing() {
        load();
        // Or a tick that has just come due would be neither among the recent ones nor the next.
        tend();
        return describing().of(all, problems);
    }

    private Listing describing() {
        return new Listing(policy, eligibility, ticker, clock.millis());
    }

    public synchronized ScheduleEntry create(ScheduleRequest wanted, @Nullable String user) {
        refuseIf(policy.whyReadOnly());
        load();
        if (all.size() >= MOST_SAVED) {
            throw new Refusal(
                    Kind.BUSY, "There are " + all.size() + " schedules already. Delete some, or schedule collections.");
        }
        return save(UUID.randomUUID().toString(), 1, wanted, user);
    }

    public synchronized ScheduleEntry change(String id, ScheduleRequest wanted, @Nullable String user) {
        Schedule current = editable(id, wanted.revision());
        return save(id, current.revision() + 1, wanted, user);
    }

    private ScheduleEntry save(String id, int revision, ScheduleRequest wanted, @Nullable String user) {
        ScheduledWork work = wanted.work();
        Timetable times = Timetable.of(wanted.cron(), requireNonNullElse(wanted.zone(), "UTC"));
        String environment = eligibility
                .catalog()
                .mask(requireNonNullElse(wanted.environment(), "").strip());
        if (environment.length() > LONGEST_ENVIRONMENT) {
            throw Refusal.ofField(
                    "environment",
                    "The environment's name is too long. Use up to " + LONGEST_ENVIRONMENT + " characters.");
        }
        eligibility.checkForSaving(work);
        long now = clock.millis();
        Schedule schedule =
                new Schedule(id, work, times, environment.isEmpty() ? null : environment, revision, user, now, null);
        if (without(id).anyMatch(other -> other.doesTheSameAs(schedule))) {
            throw new Refusal(
                    Kind.CONFLICT, "Another schedule already runs the same at the same times. Edit that one.");
        }
        try {
            if (fires()) {
                // A tick that came due a moment ago belongs to the schedule as it was.
                tend();
                ticker.countFrom(schedule, now);
            }
            store.save(schedule);
        } catch (IOException e) {
            throw cannotWrite(e);
        }
        all = Stream.concat(without(id), Stream.of(schedule)).toList();
        return describing().entry(schedule);
    }

    public synchronized void delete(String id, @Nullable Integer revision) {
        editable(id, revision);
        try {
            store.delete(id);
        } catch (IOException e) {
            throw cannotWrite(e);
        }
        ticker.forget(id);
        all = without(id).toList();
    }

    private Stream<Schedule> without(String id) {
        return all.stream().filter(other -> !other.id().equals(id));
    }

    private Schedule editable(String id, @Nullable Integer revision) {
        Schedule current = find(id);
        refuseIf(policy.whyReadOnly(current));
        if (revision == null) {
            throw Refusal.ofField("revision", "\"revision\" is missing. Send the one that api/schedules lists.");
        }
        if (revision != current.revision()) {
            throw new Refusal(
                    Kind.CONFLICT,
                    requireNonNullElse(current.savedBy(), "Somebody")
                            + " changed this schedule meanwhile, and it is now "
                            + current.times().timing(clock.millis()).words()
                            + ". Nothing was changed: look at theirs, and try again.");
        }
        return current;
    }

    /** A tick out of turn. It needs no switch, as somebody asks for it. Returns the run's id. */
    public synchronized String runNow(String id, @Nullable String user) {
        Schedule schedule = find(id);
        if (!policy.isHere(schedule)) {
            throw new Refusal(
                    Kind.CONFLICT,
                    "The schedule is for the environment \"" + schedule.environment() + "\", and this is \""
                            + policy.settings().environment() + "\". Run it there.");
        }
        try {
            Tick tick = ticker.runNow(schedule, clock.millis(), user);
            if (tick.result() == TickResult.STARTED) {
                return requireNonNull(tick.run());
            }
            throw new Refusal(
                    Kind.CONFLICT,
                    tick.result() == TickResult.SKIPPED
                            ? "The schedule's previous run, " + tick.run()
                                    + ", is unfinished. Wait for it, or cancel it."
                            : String.valueOf(tick.reason()));
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    /** Fires what is due, if this instance fires at all. */
    synchronized void tend() {
        if (!fires() || !hostReady.getAsBoolean()) {
            return;
        }
        if (!begun) {
            load();
            begun = true;
            // Nobody may ever open the page, so the log hears now of what would be refused at night.
            describing().of(all, problems).schedules().stream()
                    .filter(entry -> entry.problem() != null)
                    .forEach(entry -> Notices.LOG.log(
                            System.Logger.Level.WARNING,
                            "The schedule of " + entry.label() + " cannot run. " + entry.problem()));
        }
        all.forEach(this::tend);
    }

    private void tend(Schedule schedule) {
        try {
            if (policy.isHere(schedule)) {
                ticker.tend(schedule, clock.millis());
            }
            notices.clear("tick " + schedule.id());
        } catch (IOException e) {
            notices.raise(
                    "tick " + schedule.id(),
                    "The schedule of " + schedule.label() + " does not fire. "
                            + cannotWrite(e).getMessage());
        }
    }

    private Schedule find(String id) {
        load();
        return all.stream()
                .filter(schedule -> schedule.id().equals(id))
                .findAny()
                .orElseThrow(
                        () -> new Refusal(
                                Kind.UNKNOWN,
                                "There is no schedule \"" + id
                                        + "\". Somebody may have deleted it; api/schedules lists those there are, and any damaged file."));
    }

    private static void refuseIf(@Nullable String reason) {
        if (reason != null) {
            throw new Refusal(Kind.NOT_ALLOWED, reason);
        }
    }

    private static Refusal cannotWrite(IOException cause) {
        return new Refusal(Kind.UNAVAILABLE, "The change cannot be stored: " + StoreFault.explain(cause));
    }
}
