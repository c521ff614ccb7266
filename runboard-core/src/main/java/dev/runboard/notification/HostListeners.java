package dev.runboard.notification;

import dev.runboard.host.NotificationListener;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import dev.runboard.wire.Notification;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Finds the host's listeners with the first notification, on a thread of its own, as making a bean may block. */
final class HostListeners {
    private static final int MOST_FAULTS = 20;

    private final Supplier<List<NotificationListener>> given;
    private final ClassLoader loader;
    private final Notices notices;
    private final ThreadFactory threads;
    private final ExecutorService dispatcher;
    private final List<Courier> couriers = new CopyOnWriteArrayList<>();
    private boolean lookedUp;

    HostListeners(Supplier<List<NotificationListener>> given, ClassLoader loader, Notices notices) {
        this.given = given;
        this.loader = loader;
        this.notices = notices;
        threads = new Daemons("listener", loader);
        dispatcher = new ThreadPoolExecutor(
                1,
                1,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(10 * Courier.MOST_WAITING),
                threads,
                new ThreadPoolExecutor.DiscardPolicy());
    }

    void tell(Notification notification) {
        dispatcher.execute(() -> {
            if (!lookedUp) {
                lookedUp = true;
                lookUp();
            }
            couriers.forEach(courier -> courier.take(notification));
        });
    }

    private void lookUp() {
        Set<NotificationListener> found = Collections.newSetFromMap(new IdentityHashMap<>());
        guarded(() -> found.addAll(given.get()));
        Iterator<NotificationListener> services =
                ServiceLoader.load(NotificationListener.class, loader).iterator();
        // After a fault, the iterator goes on with the next service.
        for (int faults = 0; faults < MOST_FAULTS; faults++) {
            if (guarded(() -> services.forEachRemaining(service -> addUnlessGiven(service, found)))) {
                break;
            }
        }
        found.forEach(listener -> couriers.add(new Courier(listener, notices, threads)));
    }

    /** One that is both a bean and a service would hear everything twice. */
    private static void addUnlessGiven(NotificationListener service, Set<NotificationListener> found) {
        if (found.stream().noneMatch(service.getClass()::isInstance)) {
            found.add(service);
        }
    }

    private boolean guarded(Runnable lookUp) {
        try {
            lookUp.run();
            return true;
        } catch (RuntimeException | LinkageError | ServiceConfigurationError e) {
            Notices.LOG.log(System.Logger.Level.WARNING, "A notification listener could not be made", e);
            notices.raise(
                    "listeners",
                    "A notification listener could not be made, and hears nothing until the application restarts."
                            + " The application's log has the cause, under dev.runboard.");
            return false;
        }
    }

    void close() {
        dispatcher.shutdown();
        Daemons.awaitEnd(dispatcher);
        couriers.forEach(courier -> courier.thread.shutdown());
        couriers.forEach(courier -> Daemons.awaitEnd(courier.thread));
    }
}
