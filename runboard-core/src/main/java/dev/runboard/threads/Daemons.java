package dev.runboard.threads;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Makes named daemon threads that take nothing along from the request that happens to start them. */
public final class Daemons implements ThreadFactory {
    private final String name;
    private final ClassLoader loader;
    private final AtomicInteger made = new AtomicInteger();

    public Daemons(String job, ClassLoader loader) {
        this.name = "runboard-" + job + "-";
        this.loader = loader;
    }

    @Override
    public Thread newThread(Runnable work) {
        Thread thread = new Thread(null, work, name + made.incrementAndGet(), 0, false);
        thread.setDaemon(true);
        thread.setContextClassLoader(loader);
        return thread;
    }

    /** Waits a second at most for an executor that has been shut down, then interrupts it. */
    public static void awaitEnd(ExecutorService executor) {
        try {
            executor.awaitTermination(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        executor.shutdownNow();
    }
}
