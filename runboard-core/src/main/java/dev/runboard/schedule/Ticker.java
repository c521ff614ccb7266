package dev.runboard.schedule;

import dev.runboard.model.RunSummary;
import dev.runboard.runs.Runs;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.Tick;
import dev.runboard.wire.TickResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns ticks that are due into runs, and records what became of each. Its caller holds the lock. */
final class Ticker {
    /** How late a tick may still fire. It is no longer than between any two, so at most one is ever due. */
    private static final long GRACE_MILLIS = 60_000;

    /** A clock that jumps by decades must not keep the lock for long. */
    private static final int MOST_COUNTED = 100_000;

    private static final String MISSED =
            "The application was not running, was not firing schedules, or its clock jumped.";

    private final ScheduleStore store;
    private final Eligibility eligibility;
    private final Runs runs;
    private final Launch launch;
    private final Map<String, TickLog> logs = new HashMap<>();

    Ticker(ScheduleStore store, Eligibility eligibility, Runs runs, Launch launch) {
        this.store = store;
        this.eligibility = eligibility;
        this.runs = runs;
        this.launch = launch;
    }

    private TickLog logOf(Schedule schedule) {
        return logs.computeIfAbsent(schedule.id(), store::readTicks);
    }

    /** What is not on disk has not happened, so a tick that cannot be recorded does not fire. */
    private TickLog keep(Schedule schedule, TickLog log) throws IOException {
        store.saveTicks(schedule.id(), log);
        logs.put(schedule.id(), log);
        return log;
    }

    void forget(String id) {
        logs.remove(id);
    }

    /** Ticks before this time are not the schedule's to fire or to miss. */
    void countFrom(Schedule schedule, long now) throws IOException {
        keep(schedule, logOf(schedule).from(schedule.times(), now));
    }

    void tend(Schedule schedule, long now) throws IOException {
        Timetable times = schedule.times();
        if (!logOf(schedule).follows(times, now)) {
            countFrom(schedule, now);
        }
        TickLog log = logOf(schedule);
        long due = log.next(times, log.through());
        long tooLate = now - GRACE_MILLIS;
        if (due <= tooLate) {
            long first = due;
            long last = due;
            int count = 0;
            for (; due <= tooLate && count < MOST_COUNTED; due = log.next(times, due)) {
                last = due;
                count++;
            }
            Tick missed = new Tick(first, last, count, TickResult.MISSED, false, MISSED, null, null);
            log = keep(schedule, log.from(times, tooLate).with(missed));
            due = log.next(times, tooLate);
        }
        if (due <= now) {
            // Stored before the run starts: a crash in between loses the tick, and never repeats it.
            log = log.firing(due);
            keep(schedule, log.with(new Tick(due, due, 1, TickResult.MISSED, false, MISSED, null, null)));
            record(schedule, log.with(attempt(schedule, due, false, null)));
        }
    }

    Tick runNow(Schedule schedule, long now, @Nullable String user) throws IOException {
        Tick tick = attempt(schedule, now, true, user);
        record(schedule, logOf(schedule).with(tick));
        return tick;
    }

    /** A run that has started is remembered even if the disk will not have it. */
    private void record(Schedule schedule, TickLog log) throws IOException {
        logs.put(schedule.id(), log);
        store.saveTicks(schedule.id(), log);
    }

    private Tick attempt(Schedule schedule, long at, boolean manual, @Nullable String user) {
        RunSummary previous = find(logOf(schedule).lastRun());
        if (previous != null && previous.live()) {
            return new Tick(
                    at, at, 1, TickResult.SKIPPED, manual, "Its previous run was unfinished.", previous.id(), null);
        }
        try {
            eligibility.check(schedule.work());
            String run = launch.start(schedule.work().asRequest(), user);
            return new Tick(at, at, 1, TickResult.STARTED, manual, null, run, null);
        } catch (RuntimeException e) {
            String reason = e instanceof Refusal ? e.getMessage() : "The run could not be started: " + e;
            return new Tick(at, at, 1, TickResult.REFUSED, manual, reason, null, null);
        }
    }

    long next(Schedule schedule, long now) {
        return logOf(schedule).next(schedule.times(), now);
    }

    /** With each run's status as it is now. */
    List<Tick> recent(Schedule schedule) {
        List<Tick> ticks = new ArrayList<>();
        for (Tick tick : logOf(schedule).recent()) {
            RunSummary run = find(tick.run());
            ticks.add(new Tick(
                    tick.at(),
                    tick.lastAt(),
                    tick.count(),
                    tick.result(),
                    tick.manual(),
                    tick.reason(),
                    run == null ? null : run.id(),
                    run == null ? null : run.status()));
        }
        return ticks;
    }

    private @Nullable RunSummary find(@Nullable String run) {
        return run == null ? null : runs.find(run).orElse(null);
    }
}
