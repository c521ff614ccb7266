package dev.runboard.junit.host;

import dev.runboard.threads.Daemons;
import dev.runboard.worker.Order;
import dev.runboard.worker.Reply;
import dev.runboard.worker.WorkerChannel;
import java.io.IOException;
import java.io.PrintStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The main class of a worker; {@link WorkerChannel} tells how to start one. Tests run on the main thread. */
public final class TestHost {
    private static final int BROKEN = 70;
    private static final long ALIVE_MILLIS = 1_000;
    private static final Daemons THREADS = new Daemons("worker", TestHost.class.getClassLoader());

    private final WorkerChannel<Reply, Order> runner;
    private final BlockingQueue<Order> orders = new LinkedBlockingQueue<>();
    private final Worker worker = new Worker();
    private final Ending ending = new Ending();
    private boolean busy;

    private TestHost(WorkerChannel<Reply, Order> runner) {
        this.runner = runner;
    }

    /** It never returns, since a thread that a test has left would then keep the JVM alive. */
    public static void main(String[] arguments) {
        PrintStream err = System.err;
        try {
            TestHost host = new TestHost(WorkerChannel.toRunner(System.in));
            host.ending.watch();
            THREADS.newThread(() -> host.listen(err)).start();
            THREADS.newThread(host::showLife).start();
            host.serve();
        } catch (Throwable fatal) {
            die(fatal, err);
        }
    }

    private static void die(Throwable cause, PrintStream err) {
        try {
            cause.printStackTrace(err);
        } finally {
            Runtime.getRuntime().exit(BROKEN);
        }
    }

    private void serve() throws IOException {
        while (true) {
            Order order;
            try {
                order = orders.take();
            } catch (InterruptedException byATest) {
                continue;
            }
            synchronized (this) {
                busy = true;
            }
            Reply reply = worker.carryOut(order);
            synchronized (this) {
                busy = false;
                runner.send(reply);
            }
        }
    }

    private void listen(PrintStream err) {
        try {
            for (var order = runner.receive(); order.isPresent(); order = runner.receive()) {
                orders.add(order.get());
            }
            ending.exit(worker.desert());
        } catch (Throwable fatal) {
            die(fatal, err);
        }
    }

    private void showLife() {
        while (true) {
            Ending.sleep(ALIVE_MILLIS);
            try {
                synchronized (this) {
                    if (busy) {
                        runner.send(worker.signOfLife());
                    }
                }
            } catch (IOException | RuntimeException | OutOfMemoryError missed) {
                // The next may get through, and a runner that is gone is noticed by the thread that listens.
            }
        }
    }
}
