package dev.runboard.notification;

import dev.runboard.model.RunSummary;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import dev.runboard.wire.Notification;
import dev.runboard.wire.NotificationKind;
import dev.runboard.wire.NotificationPage;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Where the board's news is posted. Posting returns at once, and may be done under any lock. */
public final class Bulletins implements AutoCloseable {
    private final List<Consumer<RunSummary>> onEnded = new CopyOnWriteArrayList<>();
    private final List<Consumer<RunSummary>> onReviewed = new CopyOnWriteArrayList<>();
    private final Feed feed;
    private final HostListeners host;
    private final ExecutorService hooks;

    public Bulletins(Supplier<List<NotificationListener>> listeners, ClassLoader loader, Notices notices, Clock clock) {
        feed = new Feed(clock);
        host = new HostListeners(listeners, loader, notices);
        hooks = Executors.newSingleThreadExecutor(new Daemons("bulletin", loader));
    }

    public void post(Notification notification) {
        feed.add(notification);
        host.tell(notification);
        if (notification.kind() == NotificationKind.RUN_ENDED) {
            call(onEnded, notification.run());
        }
    }

    public void reviewed(RunSummary run) {
        call(onReviewed, run);
    }

    /** For the board's own parts: called in order on one thread, off every lock, and not for runs from before the start. */
    public void onRunEnded(Consumer<RunSummary> hook) {
        onEnded.add(hook);
    }

    /** Called as {@link #onRunEnded} is, with the run and its new review. */
    public void onReviewed(Consumer<RunSummary> hook) {
        onReviewed.add(hook);
    }

    private void call(List<Consumer<RunSummary>> interested, RunSummary run) {
        try {
            interested.forEach(hook -> hooks.execute(() -> guarded(hook, run)));
        } catch (RejectedExecutionException e) {
            Notices.LOG.log(System.Logger.Level.TRACE, "The board is closing", e);
        }
    }

    private static void guarded(Consumer<RunSummary> hook, RunSummary run) {
        try {
            hook.accept(run);
        } catch (RuntimeException e) {
            Notices.LOG.log(System.Logger.Level.WARNING, "What follows run " + run.id() + " could not be done", e);
        }
    }

    /** The cursor of the latest notification; 0 while there is none. */
    public long latest() {
        return feed.latest();
    }

    public NotificationPage after(long cursor) {
        return feed.after(cursor);
    }

    @Override
    public void close() {
        hooks.shutdown();
        Daemons.awaitEnd(hooks);
        host.close();
    }
}
