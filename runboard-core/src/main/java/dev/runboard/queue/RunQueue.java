package dev.runboard.queue;

import dev.runboard.engine.BrowserDesk;
import dev.runboard.engine.Debugger;
import dev.runboard.model.RunSummary;
import dev.runboard.queue.Place.Terms;
import dev.runboard.replicas.Replicas;
import dev.runboard.runs.Runs;
import dev.runboard.settings.Settings;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.PageState;
import dev.runboard.wire.Presence;
import dev.runboard.wire.QueueState;
import dev.runboard.wire.Stopped;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Executes runs first come, first served, a set number at a time, across all replicas. A command is one edit of the
 * line, so a slot is given away only once all that it cancels has been cancelled. One lock covers this replica's
 * changes, and may be held while the store is slow; what only reads does not wait for a database.
 */
public final class RunQueue {
    private static final String STOPPED = "The application stopped.";

    /** Keeps a database that hangs from tying up the host's request threads. */
    private static final int MOST_STARTING = 64;

    private final Runs runs;
    private final Settings settings;
    private final Clock clock;
    private final StoredLine stored;
    private final Restoration restoration;
    private final Holder holder;
    private final ExecutorService threads;
    private final Semaphore starting;
    private final AtomicBoolean woken = new AtomicBoolean();
    private volatile @Nullable Resolver resolver;
    private boolean closed;

    /** Stored runs hold their places until {@link #resume}. */
    public RunQueue(
            Runs runs, StoredLine stored, Replicas replicas, Settings settings, Clock clock, ThreadFactory threads) {
        this.runs = runs;
        this.stored = stored;
        this.settings = settings;
        this.clock = clock;
        this.threads = Executors.newCachedThreadPool(threads);
        starting = new Semaphore(stored.shared() ? MOST_STARTING : Integer.MAX_VALUE);
        restoration = new Restoration(settings, runs, stored, replicas, clock);
        holder = new Holder(settings, stored, replicas, restoration, this::launch);
        reconsider();
        stored.onChange(this::wake);
        replicas.onExpelled(() -> {
            List<Job> lost = holder.jobs();
            later(() -> giveUp(lost));
        });
    }

    /**
     * Queues a run and returns its id.
     *
     * @param page the page whose closing cancels the run, if any
     * @param atOnce whether it starts now, beside the queue
     */
    public String start(Work work, Comeback comeback, @Nullable String page, boolean atOnce) {
        Attendance attendance = null;
        if (page != null) {
            attendance = new Attendance();
            attendance.report(page, PageState.VISIBLE, clock.millis());
        }
        Terms terms = Terms.of(comeback, atOnce || !settings.queue().enabled(), page != null);
        if (!starting.tryAcquire()) {
            throw new Refusal(
                    Refusal.Kind.BUSY, MOST_STARTING + " starts are waiting for the database already. Try later.");
        }
        try {
            return enter(work, terms, comeback, attendance);
        } finally {
            starting.release();
        }
    }

    private synchronized String enter(Work work, Terms terms, Comeback comeback, @Nullable Attendance attendance) {
        if (closed) {
            throw new Refusal(Refusal.Kind.UNAVAILABLE, "The application is stopping. Start the run when it is back.");
        }
        String id = runs.newId();
        holder.reserve(id, terms, comeback);
        try {
            Job job = new Job(runs.open(id, work.opening()), attendance, null);
            job.prepare(work);
            job.attachDebugger(settings.longestPause(), clock, reason -> cancel(id, reason));
            holder.add(job);
            return id;
        } finally {
            advance();
        }
    }

    /** From now on, runs whose holder is gone are taken over and resolved again. */
    public void resume(Resolver today) {
        resolver = today;
    }

    private void resolve(Job job, Resolver today) {
        Adoption adoption = Objects.requireNonNull(job.adoption);
        try {
            Work work = adoption.resolve(
                    today, Objects.requireNonNull(job.run.summary().origin()));
            change(job, () -> {
                if (!job.prepareAgain(work, clock.millis())) {
                    adoption.putOff();
                }
            });
        } catch (RuntimeException | LinkageError e) {
            if (e instanceof Refusal refusal && refusal.kind() == Refusal.Kind.UNAVAILABLE && stored.shared()) {
                change(job, adoption::putOff);
            } else {
                change(job, () -> Restoration.giveUp(job, e instanceof Refusal ? "" + e.getMessage() : e.toString()));
            }
        }
    }

    /** While the application stops, the catalog's word is no reason to lose a run. */
    private synchronized void change(Job restored, Runnable change) {
        if (!closed && restored.waiting()) {
            change.run();
            advance();
        }
    }

    /** With one replica it waits for a change that is under way, and so shows none half made. */
    public QueueState state() {
        if (stored.shared()) {
            return holder.rules().state(stored.latest(), runs::find);
        }
        synchronized (this) {
            return holder.rules().state(stored.latest(), runs::find);
        }
    }

    /** The id of the other replica that has the run's debugger, desk and attendance. Empty if no other has. */
    public Optional<String> holderOf(String run) {
        return placeOf(run).map(Place::holder).filter(id -> !holder.isSelf(id));
    }

    private Optional<Place> placeOf(String run) {
        return stored.latest().stream().filter(place -> place.run().equals(run)).findFirst();
    }

    /** Cancelling a run that is over does nothing. One that is held here stops even while the store is away. */
    public synchronized void cancel(String id, String reason) {
        Job job = holder.find(id);
        if (job != null) {
            job.cancel(reason);
        } else {
            RunSummary run = runs.summary(id);
            if (!run.live()) {
                return;
            }
            if (!run.wasQueued()) {
                throw new Refusal(
                        Refusal.Kind.CONFLICT,
                        "Run " + id + " is not executed by this application. Stop it where it was started.");
            }
            changePlace(id, place -> place.cancelled(reason));
            Job.noteCancel(runs.get(id), reason);
        }
        advance();
    }

    private void changePlace(String id, UnaryOperator<Place> change) {
        stored.edit(line -> {
            line.change(id, change);
            return id;
        });
    }

    /**
     * Cancels many runs in one step.
     *
     * @param seen the only ones that it may cancel; null for all
     */
    public synchronized Stopped stop(Stop stop, @Nullable Collection<String> seen, @Nullable String user) {
        Stopped stopped = stored.edit(line -> line.stop(stop, seen, user));
        advance();
        return stopped;
    }

    /** Takes a page's word that it is there, hidden or gone. False if the run is over, or depends on no page. */
    public boolean report(String id, Presence presence) {
        Job job = holder.find(id);
        if (job == null) {
            // Between two holders, the page must go on reporting.
            return placeOf(id)
                    .filter(place -> place.waiting() && place.terms().tied())
                    .isPresent();
        }
        Attendance attendance = job.attendance;
        if (attendance != null) {
            attendance.report(presence.page(), presence.state(), clock.millis());
        }
        return attendance != null && !job.sealed();
    }

    /** Empty if the run is over, or has nothing for a page to execute. */
    public Optional<BrowserDesk> deskOf(String id) {
        return unsealed(runs.summary(id).id()).map(Job::work).map(Work::desk);
    }

    /** Empty if the run is over, or was started without debug. */
    public Optional<Debugger> debuggerOf(String id) {
        return unsealed(id).map(Job::debugger);
    }

    private Optional<Job> unsealed(String id) {
        return Optional.ofNullable(holder.find(id)).filter(job -> !job.sealed());
    }

    /** Lets the run go on whatever becomes of its page. */
    public synchronized void keepRunning(String id) {
        Job job = holder.find(runs.summary(id).id());
        if (job != null) {
            job.attendance = null;
        } else if (placeOf(id).isPresent()) {
            changePlace(id, place -> place.on(place.terms().untied()));
        }
        advance();
    }

    /** Notices dead holders, cancels the runs whose pages are gone, and tries again what the store refused. */
    public void tend() {
        if (stored.shared()) {
            try {
                restoration.orphanPlaceless();
            } catch (Refusal away) {
                Notices.LOG.log(System.Logger.Level.DEBUG, "The queue could not be read", away);
            }
        }
        tendJobs();
    }

    private synchronized void tendJobs() {
        if (closed) {
            return;
        }
        // First drop what has passed to another holder.
        advance();
        holder.inOrder((job, place) -> {
            Attendance attendance = job.attendance;
            if (job.work() == null && job.adoption != null) {
                job.adoption.tryAgain();
                restoration.giveUpIfStale(job, place);
            } else if (attendance != null && stored.isAway()) {
                // What its page says to another replica cannot be relayed.
                attendance.excuse(clock.millis());
            } else if (attendance != null && attendance.deserted(clock.millis())) {
                if (attendance.isHeardFrom()) {
                    job.cancel("The page that started the run was closed.");
                } else {
                    Restoration.giveUp(job, "The page that started it did not report back.");
                }
            }
        });
        advance();
    }

    /** On another thread, since that calls the host. */
    private void resolveAdopted(Resolver today) {
        List<Job> adopted = new ArrayList<>();
        holder.inOrder((job, place) -> {
            if (job.waiting() && job.adoption != null && job.adoption.claim()) {
                adopted.add(job);
            }
        });
        if (!adopted.isEmpty()) {
            later(() -> adopted.forEach(job -> resolve(job, today)));
        }
    }

    /** Looks at the waiting runs again, as a runner or another replica has changed something. */
    public synchronized void reconsider() {
        advance();
    }

    private void wake() {
        if (!woken.getAndSet(true)) {
            later(() -> {
                synchronized (this) {
                    woken.set(false);
                    advance();
                }
            });
        }
    }

    private void later(Runnable work) {
        try {
            threads.execute(work);
        } catch (RejectedExecutionException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "The queue has closed", e);
        }
    }

    /** The others count this replica as dead, and have given its slots away. */
    private synchronized void giveUp(List<Job> lost) {
        lost.forEach(holder::drop);
    }

    private void advance() {
        Resolver today = resolver;
        holder.advance(today != null, closed);
        if (today != null && !closed) {
            resolveAdopted(today);
        }
    }

    private void launch(Job job) {
        if (!job.begin(holder.name())) {
            return;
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

    /**
     * Leaves the runs that can come back to their next holder, cancels the others, has the work wound down, and waits a
     * second at most for its end.
     */
    public void close(Runnable windDown) {
        stored.close();
        synchronized (this) {
            closed = true;
            holder.inOrder((job, place) -> {
                job.obey(place);
                if (place.executing() || !job.waiting()) {
                    job.cancel(STOPPED);
                } else if (place.terms().obstacle() != null) {
                    job.cancel(STOPPED + " " + place.terms().obstacle());
                }
                if (job.executing()) {
                    job.abandon();
                }
            });
            advance();
            threads.shutdown();
        }
        windDown.run();
        Daemons.awaitEnd(threads);
    }
}
