package dev.runboard.engine;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** Makes and tracks the threads that steps run on. None is reused, so nothing leaks from one attempt to the next. */
final class StepThreads {
    private final ClassLoader hostLoader;
    private final AtomicLong numbers = new AtomicLong();
    private final Set<Thread> alive = ConcurrentHashMap.newKeySet();
    private final List<Stuck> stuck = new CopyOnWriteArrayList<>();

    private record Stuck(Thread thread, String scenario, String step) {}

    StepThreads(ClassLoader hostLoader) {
        this.hostLoader = hostLoader;
    }

    Thread create(Runnable work) {
        Runnable tracked = () -> {
            alive.add(Thread.currentThread());
            try {
                work.run();
            } finally {
                alive.remove(Thread.currentThread());
            }
        };
        var thread = new Thread(null, tracked, "runboard-step-" + numbers.incrementAndGet(), 0, false);
        thread.setDaemon(true);
        thread.setContextClassLoader(hostLoader);
        // The watchdog reports a thread that died; the host's handler might take it as a reason to exit.
        thread.setUncaughtExceptionHandler((dead, cause) -> {});
        return thread;
    }

    void leaveBehind(Thread thread, String scenario, String step) {
        stuck.add(new Stuck(thread, scenario, step));
    }

    long countStuck(String scenario) {
        return stillStuck().filter(each -> each.scenario().equals(scenario)).count();
    }

    List<String> describeStuck() {
        return stillStuck()
                .map(each -> "\"" + each.step() + "\" of " + each.scenario()
                        + " ignored an interrupt and is still running on thread "
                        + each.thread().getName() + ".")
                .toList();
    }

    private Stream<Stuck> stillStuck() {
        stuck.removeIf(each -> !each.thread().isAlive());
        return stuck.stream();
    }

    /** Interrupts what is left, and waits that long for it in all. */
    void end(Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        alive.forEach(Thread::interrupt);
        for (Thread thread : alive) {
            TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
        }
    }
}
