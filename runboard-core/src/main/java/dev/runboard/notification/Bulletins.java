package dev.runboard.notification;

import dev.runboard.host.NotificationKind;
import dev.runboard.host.NotificationListener;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.RunChange;
import dev.runboard.runs.Runs;
import dev.runboard.runs.Watch;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import dev.runboard.wire.Notification;
import dev.runboard.wire.NotificationPage;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where the board's news is posted. Posting returns at once, and may be done under any lock. */
public final class Bulletins implements AutoCloseable {
    private final List<Consumer<RunSummary>> onEnded = new CopyOnWriteArrayList<>();
    private final List<Consumer<RunSummary>> onReviewed = new CopyOnWriteArrayList<>();
    private final Feed feed;
    private final HostListeners host;
    private final ExecutorService hooks;

    private final @Nullable Journal journal;
    private @Nullable Watch watch;

    /** @param journal absent for a board that no other replica takes over */
    public Bulletins(
            Supplier<List<NotificationListener>> listeners,
            ClassLoader loader,
            Notices notices,
            Clock clock,
            @Nullable Journal journal) {
        this.journal = journal;
        feed = new Feed(clock);
        if (journal != null) {
            journal.stored.forEach(feed::add);
            journal.stored.clear();
        }
        host = new HostListeners(listeners, loader, notices);
        hooks = Executors.newSingleThreadExecutor(new Daemons("bulletin", loader));
    }

    /** Posts each ending from now on and, with a journal, the earlier ones that it lacks. */
    public void follow(Runs runs) {
        watch = runs.watch(change -> {
            if (journal == null ? change.kind() == RunChange.Kind.ENDED : change.bringsAnEnding()) {
                post(Notification.runEnded(change.run()));
            } else if (journal != null && change.kind() == RunChange.Kind.DELETED) {
                journal.forget(change.run().id());
            }
        });
    }

    public void post(Notification notification) {
        if (journal == null) {
            feed.add(notification);
            spread(notification);
        } else {
            journal.add(notification, feed, () -> spread(notification));
        }
    }

    private void spread(Notification notification) {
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
        if (watch != null) {
            watch.close();
        }
        if (journal != null) {
            journal.close();
        }
        hooks.shutdown();
        Daemons.awaitEnd(hooks);
        host.close();
    }
}
