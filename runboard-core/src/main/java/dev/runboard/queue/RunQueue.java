package dev.runboard.queue;

import static java.util.Objects.requireNonNull;

import dev.runboard.engine.BrowserDesk;
import dev.runboard.engine.Debugger;
import dev.runboard.model.Origin;
import dev.runboard.runs.Runs;
import dev.runboard.settings.Settings;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.PageState;
import dev.runboard.wire.Presence;
import dev.runboard.wire.QueueState;
import dev.runboard.wire.StartRequest;
import dev.runboard.wire.Stopped;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/**
 * Executes runs first come, first served, a set number at a time. One lock covers every change, so a slot is given
 * away only once all that a command cancels has been cancelled.
 */
public final class RunQueue {
    private static final String STOPPED = "The application stopped.";

    private final Runs runs;
    private final Settings settings;
    private final Clock clock;
    private final StoredLine stored;
    private final Restoration restoration;
    private final Line line;
    private final ExecutorService threads;
    private long lastOrder;
    private boolean toResume;
    private boolean closed;

    /** Puts the stored runs back in line, where they hold their places until {@link #resume}. */
    public RunQueue(Runs runs, StoredLine stored, Settings settings, Clock clock, ThreadFactory threads) {
        this.runs = runs;
        this.stored = stored;
        this.settings = settings;
        this.clock = clock;
        this.threads = Executors.newCachedThreadPool(threads);
        line = new Line(settings.environment(), settings.queue());
        restoration = new Restoration(settings, runs, stored, clock);
        for (Job job : restoration.jobs()) {
            line.add(job);
            lastOrder = job.order;
            toResume = true;
        }
        settle();
    }

    /**
     * Queues a run and returns its id.
     *
     * @param page the page whose closing cancels the run, if any
     * @param atOnce whether it starts now, beside the queue
     */
    public synchronized String start(Work work, Comeback comeback, @Nullable String page, boolean atOnce) {
        if (closed) {
            throw new Refusal(Kind.UNAVAILABLE, "The application is stopping. Start the run when it is back.");
        }
        boolean outside = atOnce || !settings.queue().enabled();
        line.requireRoom(outside);
        Attendance attendance = null;
        if (page != null) {
            attendance = new Attendance();
            attendance.report(page, PageState.VISIBLE, clock.millis());
        }
        Job job = new Job(runs.open(work.opening()), ++lastOrder, outside, comeback);
        job.attendance = attendance;
        job.prepare(work);
        job.attachDebugger(settings.longestPause(), clock, reason -> cancel(job.run.id(), reason));
        line.add(job);
        advance();
        store(job);
        return job.run.id();
    }

    /** Only a run that has to wait is written down. */
    private void store(Job job) {
        if (job.waiting()) {
            job.stored |= stored.save(new StoredLine.Place(
                    job.run.id(), job.order, settings.environment(), job.attendance != null, job.comeback));
            if (!job.stored) {
                job.comeback = Comeback.never("Its place in the queue could not be stored.");
            }
        }
    }

    /** Has the restored runs resolved, on another thread since that calls the host. Later calls do nothing. */
    public synchronized void resume(Resolver resolver) {
        if (toResume && !closed) {
            toResume = false;
            List<Job> restored =
                    line.jobs().stream().filter(job -> job.work() == null).toList();
            threads.execute(() -> restored.forEach(job -> resume(job, resolver)));
        }
    }

    private void resume(Job job, Resolver resolver) {
        try {
            StartRequest request = job.comeback.request();
            if (request != null) {
                Origin origin = requireNonNull(job.run.summary().origin());
                Work work = resolver.resolve(request, job.comeback.tests(), origin);
                change(job, () -> job.prepareAgain(work));
            }
        } catch (RuntimeException | LinkageError e) {
            change(job, () -> Restoration.giveUp(job, e instanceof Refusal ? "" + e.getMessage() : e.toString()));
        }
    }

    /** While the application stops, the catalog's word is no reason to lose a run. */
    private synchronized void change(Job restored, Runnable change) {
        if (!closed && restored.waiting()) {
            change.run();
            if (restored.attendance != null) {
                restored.attendance.expect(clock.millis());
            }
            advance();
        }
    }

    public synchronized QueueState state() {
        return line.state();
    }

    /** The id of the other replica that has the run's debugger, desk and attendance. Empty if no other has. */
    public Optional<String> holderOf(String run) {
        return Optional.empty();
    }

    /** Cancelling a run that is over does nothing. */
    public synchronized void cancel(String id, String reason) {
        Job job = line.find(id);
        if (job != null) {
            job.cancel(reason);
            advance();
        } else if (runs.summary(id).live()) {
            throw new Refusal(
                    Kind.CONFLICT, "Run " + id + " is not executed by this application. Stop it where it was started.");
        }
    }

    /**
     * Cancels many runs in one step.
     *
     * @param seen the only ones that it may cancel; null for all
     */
    public synchronized Stopped stop(Stop stop, @Nullable Collection<String> seen, @Nullable String user) {
        Stopped stopped = line.stop(stop, seen, user);
        advance();
        return stopped;
    }

    /** Takes a page's word that it is there, hidden or gone. False if the run is over, or depends on no page. */
    public synchronized boolean report(String id, Presence presence) {
        Job job = line.find(id);
        if (job == null || job.attendance == null) {
            return false;
        }
        job.attendance.report(presence.page(), presence.state(), clock.millis());
        return true;
    }

    /** Empty if the run is over, or has nothing for a page to execute. */
    public synchronized Optional<BrowserDesk> deskOf(String id) {
        return Optional.ofNullable(line.find(runs.summary(id).id()))
                .map(Job::work)
                .map(Work::desk);
    }

    /** Empty if the run is over, or was started without debug. */
    public synchronized Optional<Debugger> debuggerOf(String id) {
        return Optional.ofNullable(line.find(id)).map(Job::debugger);
    }

    /** Lets the run go on whatever becomes of its page. */
    public synchronized void keepRunning(String id) {
        Job job = line.find(runs.summary(id).id());
        if (job != null && job.attendance != null) {
            job.attendance = null;
            store(job);
        }
    }

    /** Cancels the runs whose pages are gone, and tries again the seals that the disk refused. */
    public synchronized void tend() {
        if (closed) {
            return;
        }
        for (Job job : line.jobs()) {
            if (job.work() == null) {
                restoration.giveUpIfStale(job);
            } else if (job.attendance != null && job.attendance.deserted(clock.millis())) {
                if (job.attendance.isHeardFrom()) {
                    job.cancel("The page that started the run was closed.");
                } else {
                    Restoration.giveUp(job, "The page that started it did not report back.");
                }
            }
        }
        advance();
    }

    /** Looks at the waiting runs again, as a runner has changed. */
    public synchronized void reconsider() {
        advance();
    }

    /** Seals what is over, and only then fills the free slots. */
    private void advance() {
        if (!closed) {
            line.jobs().forEach(Job::checkAgain);
        }
        settle();
        for (Optional<Job> next = line.next(); !closed && next.isPresent(); next = line.next()) {
            launch(next.get());
        }
    }

    private void settle() {
        for (Job job : line.jobs()) {
            if (!job.waiting()) {
                job.stored = job.stored && !stored.forget(job.run.id());
            }
            if (job.sealIfOver()) {
                line.remove(job);
            }
        }
    }

    private void launch(Job job) {
        boolean logged = job.begin();
        job.stored = job.stored && !stored.forget(job.run.id());
        if (job.stored && !logged) {
            job.cancel("Its start could not be stored, so a restart might have run it twice.");
        } else {
            job.handOver();
        }
        try {
            threads.execute(() -> execute(job));
        } catch (OutOfMemoryError noThread) {
            job.cancel("No thread could be started for it: " + noThread.getMessage());
            job.abandon();
            job.end();
        }
    }

    private void execute(Job job) {
        // Work that throws has not said which tests it missed, so its run must not pass.
        String cutShort = "Runboard failed while executing it. See the application's log.";
        try {
            cutShort = job.execute();
        } finally {
            synchronized (this) {
                if (cutShort != null) {
                    job.cancel(cutShort);
                }
                job.end();
                advance();
            }
        }
    }

    /** Cancels all but the runs that can come back, has the work wound down, and waits a second at most for its end. */
    public void close(Runnable windDown) {
        synchronized (this) {
            closed = true;
            for (Job job : line.jobs()) {
                String obstacle = job.comeback.obstacle();
                if (!job.waiting()) {
                    job.cancel(STOPPED);
                } else if (obstacle != null) {
                    job.cancel(STOPPED + " " + obstacle);
                }
                if (job.executing()) {
                    job.abandon();
                }
            }
            settle();
            threads.shutdown();
        }
        windDown.run();
        Daemons.awaitEnd(threads);
    }
}
