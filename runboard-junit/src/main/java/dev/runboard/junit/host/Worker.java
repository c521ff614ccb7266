package dev.runboard.junit.host;

import dev.runboard.capture.Text;
import dev.runboard.worker.Order;
import dev.runboard.worker.Reply;
import dev.runboard.worker.TestScope;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Carries out a runner's orders, one at a time. All that it keeps from one to the next is what it has discovered. */
final class Worker {
    private @Nullable Discovery discovery;
    private volatile @Nullable Execution execution;
    private volatile long orderedAt = System.nanoTime();

    /** An {@link Error} passes, since the JVM cannot be trusted after one. */
    Reply carryOut(Order order) {
        orderedAt = System.nanoTime();
        Thread thread = Thread.currentThread();
        ClassLoader loader = thread.getContextClassLoader();
        InputStream in = System.in;
        PrintStream out = System.out;
        PrintStream err = System.err;
        try {
            if (order instanceof Order.Execute command) {
                return execute(command);
            } else if (order instanceof Order.Discover discover) {
                return discoveryOf(discover.scope()).all();
            }
            WarmUp.run(((Order.WarmUp) order).url());
            return new Reply.WarmedUp();
        } catch (RuntimeException e) {
            return new Reply.Refused(Discovery.explain(e), List.of());
        } finally {
            execution = null;
            Thread.interrupted();
            thread.setContextClassLoader(loader);
            System.setIn(in);
            System.setOut(out);
            System.setErr(err);
        }
    }

    private Reply execute(Order.Execute command) {
        Discovery known = discoveryOf(command.scope());
        Selection selection = Selection.of(command, known);
        if (!selection.unknown.isEmpty()) {
            return new Reply.Refused(
                    "This module has no test " + Text.cut(String.join(", ", selection.unknown), 500)
                            + ". It may have been renamed or removed.",
                    selection.unknown);
        }
        Execution begun = new Execution(command, known.requests, selection);
        execution = begun;
        return begun.run();
    }

    private Discovery discoveryOf(TestScope scope) {
        if (discovery == null || !discovery.requests.scope().equals(scope)) {
            discovery = new Discovery(scope);
        }
        return discovery;
    }

    /** For any thread. */
    Reply.Alive signOfLife() {
        Execution running = execution;
        return running == null
                ? new Reply.Alive(null, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - orderedAt))
                : running.signOfLife();
    }

    /** For any thread, before the JVM is ended for want of a runner. Tells whether tests were running. */
    boolean desert() {
        Execution running = execution;
        if (running != null) {
            running.desert();
        }
        return running != null;
    }
}
