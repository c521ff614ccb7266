package dev.runboard.board;

import dev.runboard.catalog.Allowlist;
import dev.runboard.catalog.Catalog;
import dev.runboard.catalog.Selection;
import dev.runboard.engine.BrowserDesk;
import dev.runboard.engine.Engine;
import dev.runboard.masking.Masking;
import dev.runboard.model.Origin;
import dev.runboard.queue.RunQueue;
import dev.runboard.runs.Runs;
import dev.runboard.scenario.StepHook;
import dev.runboard.settings.Settings;
import dev.runboard.store.DataFolder;
import dev.runboard.store.FileStore;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import dev.runboard.wire.Board;
import dev.runboard.wire.BrowserTicket;
import dev.runboard.wire.RunList;
import dev.runboard.wire.StartRequest;
import dev.runboard.wire.StartedRun;
import java.io.Closeable;
import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The parts of a board that hold files and threads. It is created on first use, and ends with the application. */
public final class RunningBoard implements Closeable {
    private static final int RECENT_RUNS = 20;
    private static final long TICK_MILLIS = 500;

    private final Settings settings;
    private final Notices notices;
    private final Clock clock;
    private final Catalog catalog;
    private final DataFolder folder;
    private final Runs runs;
    private final Engine engine;
    private final RunQueue queue;
    private final ScheduledExecutorService timer;

    @SuppressWarnings("FutureReturnValueIgnored") // tick() catches what it throws
    public RunningBoard(Settings settings, Masking masking, HostParts host, List<StepHook> hooks, Notices notices)
            throws IOException {
        this.settings = settings;
        this.notices = notices;
        clock = host.clock();

        engine = new Engine(hooks, host.loader());
        folder = DataFolder.claim(settings.folder(), notices);
        try {
            runs = new Runs(new FileStore(folder), masking, notices, host.clock());
        } catch (IOException | RuntimeException e) {
            folder.close();
            throw e;
        }
        catalog = new Catalog(host.providers(), host.loader(), new Allowlist(settings.allow()), masking);
        queue = new RunQueue(runs, engine, settings, host.clock(), new Daemons("run", host.loader()));
        timer = Executors.newSingleThreadScheduledExecutor(new Daemons("timer", host.loader()));
        timer.scheduleWithFixedDelay(this::tick, TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void tick() {
        try {
            queue.tend();
            if (!settings.orphanAfter().isZero()) {
                runs.orphanSilent(settings.orphanAfter());
            }
        } catch (RuntimeException | OutOfMemoryError e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "Housekeeping will try again", e);
        }
    }

    public Catalog catalog() {
        return catalog;
    }

    public Runs runs() {
        return runs;
    }

    public RunQueue queue() {
        return queue;
    }

    /** Queues the scenarios that a request names, or refuses all of them. */
    public StartedRun start(StartRequest wanted, @Nullable String user) {
        Selection selection = catalog.select(wanted.scenarios());
        boolean fromPage = "page".equals(wanted.via());
        Origin origin = new Origin(fromPage ? "page" : "api", selection.label(), user);
        BrowserDesk desk = new BrowserDesk(selection.scenarios(), clock);
        if (!fromPage || !desk.hasWork()) {
            return new StartedRun(queue.start(selection.scenarios(), origin, wanted.page(), null), null);
        }
        String root = "./" + settings.path().replaceAll("/[^/]+", "../");
        return new StartedRun(
                queue.start(selection.scenarios(), origin, wanted.page(), desk),
                new BrowserTicket(desk.ticket(), root));
    }

    public Board overview() {
        RunList front = runs.front(RECENT_RUNS);
        List<String> trouble = new ArrayList<>(notices.current());
        trouble.addAll(engine.stuckSteps());
        return new Board(
                front.runs(),
                List.of(),
                java.util.Map.of(),
                new dev.runboard.wire.Retention(0, 0),
                front.total(),
                trouble);
    }

    @Override
    public void close() throws IOException {
        timer.shutdown();
        catalog.close();
        queue.close();
        Daemons.awaitEnd(timer);
        try (folder) {
            runs.close();
        }
    }
}
