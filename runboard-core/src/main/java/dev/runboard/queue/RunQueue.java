package dev.runboard.queue;

import dev.runboard.engine.BrowserDesk;
import dev.runboard.engine.Engine;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.runs.Runs;
import dev.runboard.scenario.Scenario;
import dev.runboard.settings.Settings;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.PageState;
import dev.runboard.wire.Presence;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Executes runs first come, first served, a set number at a time. */
public final class RunQueue implements AutoCloseable {
    private static final int MOST_WAITING = 100;

    private final Runs runs;
    private final Engine engine;

    private final Clock clock;
    private final ThreadPoolExecutor slots;
    private final Map<String, Job> jobs = new ConcurrentHashMap<>();

    public RunQueue(Runs runs, Engine engine, Settings settings, Clock clock, ThreadFactory threads) {
        this.runs = runs;
        this.engine = engine;

        this.clock = clock;
        slots = new ThreadPoolExecutor(
                settings.concurrency(),
                settings.concurrency(),
                30,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                threads);
        slots.allowCoreThreadTimeOut(true);
    }

    /**
     * Queues a run and returns its id.
     *
     * @param page the page whose closing cancels the run, if any
     * @param desk where a page collects the run's browser scenarios, if one will
     */
    public synchronized String start(
            List<Scenario> scenarios, RunOpened opening, @Nullable String page, @Nullable BrowserDesk desk) {
        if (slots.isShutdown()) {
            throw new Refusal(Kind.UNAVAILABLE, "The application is stopping. Start the run when it is back.");
        }
        if (jobs.values().stream().filter(Job::waiting).count() >= MOST_WAITING) {
            throw new Refusal(
                    Kind.BUSY, "The queue is full: " + MOST_WAITING + " runs are waiting. Cancel some, or try later.");
        }
        Attendance attendance = null;
        if (page != null) {
            attendance = new Attendance();
            attendance.report(page, PageState.VISIBLE, clock.millis());
        }
        Job job = new Job(runs.open(opening), engine, scenarios, desk);
        job.attendance = attendance;
        jobs.put(job.run.id(), job);
        slots.execute(() -> {
            job.execute();
            settle(job);
        });
        return job.run.id();
    }

    /** Cancelling a run that is over does nothing. */
    public void cancel(String id, String reason) {
        Job job = jobs.get(id);
        if (job != null) {
            job.cancel(reason);
            settle(job);
        } else if (runs.summary(id).live()) {
            throw new Refusal(
                    Kind.CONFLICT, "Run " + id + " is not executed by this application. Stop it where it was started.");
        }
    }

    /** Takes a page's word that it is there, hidden or gone. False if the run is over, or depends on no page. */
    public boolean report(String id, Presence presence) {
        Job job = jobs.get(id);
        Attendance attendance = job == null ? null : job.attendance;
        if (attendance != null) {
            attendance.report(presence.page(), presence.state(), clock.millis());
        }
        return attendance != null;
    }

    /** Empty if the run is over, or has nothing for a page to execute. */
    public Optional<BrowserDesk> deskOf(String id) {
        return Optional.ofNullable(jobs.get(runs.summary(id).id())).map(job -> job.desk);
    }

    /** Lets the run go on whatever becomes of its page. */
    public void keepRunning(String id) {
        Job job = jobs.get(runs.summary(id).id());
        if (job != null) {
            job.attendance = null;
        }
    }

    /** Cancels the runs whose pages are gone, and tries again the seals that the disk refused. */
    public void tend() {
        for (Job job : jobs.values()) {
            Attendance attendance = job.attendance;
            if (attendance != null && attendance.deserted(clock.millis())) {
                job.cancel("The page that started the run was closed.");
            }
            settle(job);
        }
    }

    private void settle(Job job) {
        if (job.sealIfOver()) {
            jobs.remove(job.run.id());
        }
    }

    /** Cancels everything, and waits a few seconds at most for cleanups. */
    @Override
    public void close() {
        synchronized (this) {
            slots.shutdown();
        }
        jobs.values().forEach(job -> job.cancel("The application stopped."));
        engine.close();
        Daemons.awaitEnd(slots);
    }
}
