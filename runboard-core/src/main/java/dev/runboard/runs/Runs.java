package dev.runboard.runs;

import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunOrphaned;
import dev.runboard.formats.imports.ResultFiles.PassedOver;
import dev.runboard.masking.Masking;
import dev.runboard.model.RunSummary;
import dev.runboard.store.RunId;
import dev.runboard.store.RunStore;
import dev.runboard.store.Store;
import dev.runboard.store.StoredRun;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.Appended;
import dev.runboard.wire.Retention;
import dev.runboard.wire.RunList;
import java.io.Closeable;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All runs of one application. It is safe to use from any thread. */
public final class Runs implements Closeable {
    private static final DateTimeFormatter ID_TIME =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final int WORKERS = 6;

    private final RunIndex index = new RunIndex();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final Admissions admissions = new Admissions();
    private final RunContext context;
    private final LoadedRuns loaded;
    private final Archive archive;
    private final Decisions decisions;
    private final Following following;
    private final Silence silence;
    private final Reception reception;
    private volatile boolean coordinating;

    /**
     * Lists what the store holds. Where it is this process's alone, a run that was live when the application stopped becomes
     * an orphan. In a shared one it may be live elsewhere.
     *
     * @param waiting the runs that the queue will take back, provided that they have not started
     */
    public Runs(Store store, Masking masking, Notices notices, Clock clock, Retention retention, Set<String> waiting)
            throws IOException {
        ScheduledThreadPoolExecutor workers =
                new ScheduledThreadPoolExecutor(WORKERS, new Daemons("runs", Runs.class.getClassLoader()));
        workers.setKeepAliveTime(10, TimeUnit.SECONDS);
        workers.allowCoreThreadTimeOut(true);
        workers.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        context = new RunContext(
                store.runs(),
                index,
                new OutlineWriter(store.runs()),
                workers,
                masking,
                notices,
                clock,
                () -> listeners.forEach(Runnable::run));
        loaded = new LoadedRuns(context);
        store.runs().deleteDrafts();
        // The list comes first, so that whatever is decided meanwhile is a change after its revision.
        RunStore.Changed stored = store.runs().list();
        decisions = new Decisions(store, index, loaded, notices);
        Mirror mirror = new Mirror(context, loaded, decisions);
        Recovery recovery = new Recovery(context, loaded, mirror);
        for (StoredRun run : stored.runs()) {
            recovery.list(run, waiting.contains(run.id()));
        }
        following = new Following(context, mirror, stored.revision());
        silence = new Silence(context, following);
        archive = new Archive(context, loaded, decisions, following, retention);
        reception = new Reception(index, loaded, admissions, archive);
        coordinating = !context.shared();
        archive.coordinate(coordinating);
        store.runs().onChange(following::wake);
    }

    /**
     * Takes in all that any replica stored before this call, and says whether it could. It waits two seconds at most, and
     * not at all for a database that is known to be away or slow. Call it under no lock.
     */
    public boolean catchUp() {
        return following.catchUp();
    }

    /** For a question about a run that memory cannot answer, since only another replica may know. */
    void catchUp(String id) {
        if (!following.catchUp(id)) {
            throw Refusal.ofOutage("This replica cannot catch up with run " + id
                    + " now, as the database is away or slow. Try again shortly.");
        }
    }

    /** The listener is called after every append, under the run's lock, and must return at once. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Opens a run under a new id. */
    public Run open(RunOpened event) {
        return open(newId(), event);
    }

    /** Opens a run under an id from {@link #newId}. */
    public Run open(String id, RunOpened event) {
        Run run = loaded.get(id);
        run.record(event);
        return run;
    }

    /** Makes a finished run of result files. It is listed only once all of it is stored. */
    public Import.Result importResults(Import.Upload upload) {
        String id = newId();
        List<PassedOver> passedOver = new Import(id, context).store(upload);
        Run run = loaded.get(id);
        run.writer().file();
        archive.evict();
        context.changed().run();
        return new Import.Result(run.summary(), passedOver);
    }

    public String newId() {
        return ID_TIME.format(context.clock().instant()) + "-"
                + UUID.randomUUID().toString().substring(0, 8);
    }

    /** Appends what a publisher sent, opening the run if the batch begins with {@link RunOpened}. */
    public Appended receive(String id, Batch batch) {
        return reception.receive(id, findAnywhere(id), batch);
    }

    /** Stores a file that an event of the run names. */
    public void attach(String id, String file, byte[] content) {
        reception.checkFromElsewhere(summary(id));
        get(id).attachments().put(file, content);
    }

    /** Reads no log. */
    public byte[] attachment(String id, String file) {
        return new Attachments(summary(id).id(), context).get(file);
    }

    public Admissions admissions() {
        return admissions;
    }

    public Run get(String id) {
        if (!index.has(id) && findAnywhere(id) == null) {
            throw unknown(id);
        }
        return loaded.get(id);
    }

    /** What a viewer needs, which for a large run that is over is far less than {@link #get}. */
    public RunView view(String id) {
        return new RunView(summary(id).id(), this, loaded, context);
    }

    /** Before it refuses an unknown id, it asks the store whether another replica has opened the run. */
    public RunSummary summary(String id) {
        return Optional.ofNullable(findAnywhere(id)).orElseThrow(() -> unknown(id));
    }

    private @Nullable RunSummary findAnywhere(String id) {
        if (!index.has(id) && RunId.isValid(id)) {
            catchUp(id);
        }
        return index.find(id);
    }

    /** From memory alone. */
    public Optional<RunSummary> find(String id) {
        return Optional.ofNullable(index.find(id));
    }

    static Refusal unknown(String id) {
        return new Refusal(
                Kind.UNKNOWN,
                "There is no run \"" + id
                        + "\". api/runs lists the stored ones; runboard.retention.days says when an ejected one is deleted.");
    }

    /** Every live run, then the finished ones that are not ejected, each newest first. */
    public RunList onBoard() {
        if (!context.shared()) {
            archive.evict();
        }
        return index.onBoard();
    }

    public List<RunSummary> live() {
        return index.live().stream().map(Run::summary).filter(RunSummary::live).toList();
    }

    /**
     * Tells the listener of every listed run now, the oldest first, and then of each change, in order. It is called under
     * locks, and must return at once.
     */
    public Watch watch(Consumer<RunChange> listener) {
        return index.watch(listener);
    }

    /** Masks what somebody says of a run. The secrets that its steps showed are known only while it is in memory. */
    public String mask(String id, String text) {
        Run run = loaded.inMemory(id);
        return run == null ? context.masking().newMasker().mask(text) : run.mask(text);
    }

    /** Empty for a run that is live or unknown. It waits for no run. */
    public Optional<RunSummary> finished(String id) {
        return index.finished(id);
    }

    public Decisions decisions() {
        return decisions;
    }

    public Contents contents() {
        return new Contents(context, loaded);
    }

    public Archive archive() {
        return archive;
    }

    /** The wanted runs, newest first. It looks at every summary. */
    public RunList newest(Predicate<RunSummary> wanted, int offset, int limit) {
        return index.newest(wanted, offset, limit);
    }

    /** Whether this replica is the one that judges silence, evicts and deletes by age. */
    public void coordinate(boolean now) {
        if (now) {
            following.catchUp();
            silence.listenFromNow();
        }
        decisions.abandonOutcomes();
        archive.coordinate(now);
        coordinating = now;
    }

    /** Ends a queued run whose holder has died. It does nothing to one that is over or unknown, and refuses if the store is away. */
    public void orphan(String id, String reason) {
        if (find(id).filter(RunSummary::live).isPresent()) {
            get(id).record(new RunOrphaned(reason));
        }
    }

    /** Ends the runs from elsewhere whose builds are over, or that have been silent for this long; zero is for ever. */
    public void tend(Duration patience) {
        if (!coordinating) {
            return;
        }
        decisions.storeOutcomes();
        silence.judge(patience);
        archive.evict();
    }

    @Override
    public void close() throws IOException {
        following.close();
        context.workers().shutdown();
        Daemons.awaitEnd(context.workers());
        context.outlines().close();
        for (Run run : index.live()) {
            run.writer().release();
        }
    }
}
