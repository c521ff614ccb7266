package dev.runboard.notification;

import dev.runboard.host.NotificationListener;
import dev.runboard.trouble.Notices;
import dev.runboard.wire.Notification;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Takes notifications to one of the host's listeners, on a thread that nothing else needs. */
final class Courier {
    static final int MOST_WAITING = 1000;

    private final NotificationListener listener;
    private final Notices notices;
    private final String name;
    final ExecutorService thread;

    Courier(NotificationListener listener, Notices notices, ThreadFactory threads) {
        this.listener = listener;
        this.notices = notices;
        name = listener.getClass().getName();
        thread = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(MOST_WAITING), threads);
    }

    void take(Notification notification) {
        try {
            thread.execute(() -> deliver(notification));
        } catch (RejectedExecutionException e) {
            if (!thread.isShutdown()) {
                notices.raise(
                        "listener " + name,
                        "The notification listener " + name + " is " + MOST_WAITING
                                + " notifications behind, and misses further ones. Give its calls a time limit.");
            }
        }
    }

    private void deliver(Notification notification) {
        try {
            listener.onNotification(new dev.runboard.host.Notification(
                    notification.kind(), HostView.of(notification.run()), notification.problem()));
            notices.clear("listener " + name);
        } catch (Throwable e) {
            // Its message may hold a webhook's secret address, so only the log has it.
            Notices.LOG.log(System.Logger.Level.WARNING, "The notification listener " + name + " threw", e);
        }
    }
}
