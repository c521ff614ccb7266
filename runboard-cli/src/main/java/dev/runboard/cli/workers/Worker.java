package dev.runboard.cli.workers;

import dev.runboard.cli.child.OutputTail;
import dev.runboard.cli.child.ProcessTree;
import dev.runboard.cli.terminal.TimeLimit;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.threads.Daemons;
import dev.runboard.wire.WorkerLoss;
import dev.runboard.worker.Order;
import dev.runboard.worker.Reply;
import dev.runboard.worker.WorkerChannel;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One test JVM. One thread gives it orders, and is never held up by it: a thread of its own does the talking. */
final class Worker {
    private static final Duration TO_START = Duration.ofMinutes(2);
    /** Starting, discovering and publishing are no test's time, and a short limit for tests does not cut them. */
    private static final Duration OUTSIDE_TESTS = Duration.ofMinutes(2);

    private static final Pattern MISFIT = Pattern.compile(
            "(NoSuchMethodError|NoSuchFieldError|NoClassDefFoundError|UnsupportedClassVersionError).*(fasterxml|dev.runboard|junit.platform).*");
    private static final int GLANCE_MILLIS = 20;
    private static final int GLANCES_PER_LOOK = 50;
    private static final int EXIT_SECONDS = 5;

    final ModuleCode code;

    private final ProcessTree tree;
    private final Path java;
    private final Path file;
    private final TimeLimit timeout;
    private final OutputTail errors;
    private final OutputTail output;
    private final ExecutorService talker =
            Executors.newSingleThreadExecutor(new Daemons("worker", Worker.class.getClassLoader()));
    private volatile @Nullable WorkerChannel<Order, Reply> channel;
    private volatile Reply.Alive latest = new Reply.Alive(null, 0);
    private volatile long heardAt;
    private boolean warmedUp;
    private boolean hasRunTests;

    /** @param file holds its options, and is deleted at its end */
    Worker(ModuleCode code, ProcessTree tree, Path java, Path file, TimeLimit timeout) {
        this.code = code;
        this.tree = tree;
        this.java = java;
        this.file = file;
        this.timeout = timeout;
        errors = new OutputTail(tree.root().getErrorStream());
        output = new OutputTail(tree.root().getInputStream());
    }

    boolean isAlive() {
        return tree.root().isAlive();
    }

    boolean isWarmedUp() {
        return warmedUp;
    }

    boolean hasRunTests() {
        return hasRunTests;
    }

    Outcome ask(Order order, BooleanSupplier stop) {
        if (channel != null) {
            errors.forget();
            output.forget();
        }
        warmedUp |= !(order instanceof Order.Discover);
        hasRunTests |= order instanceof Order.Execute;
        hear(new Reply.Alive(null, 0));
        Future<Reply> reply = talker.submit(() -> exchange(order));
        for (int glance = 1; !stop.getAsBoolean(); glance++) {
            try {
                return new Outcome.Answered(reply.get(GLANCE_MILLIS, TimeUnit.MILLISECONDS));
            } catch (TimeoutException stillAtIt) {
                if (hangs()) {
                    return lose(true, whereItHangs());
                }
                if (glance % GLANCES_PER_LOOK == 0) {
                    tree.look();
                }
            } catch (ExecutionException broken) {
                awaitExit();
                boolean misfit = broken.getCause() instanceof MalformedJsonException && isAlive();
                return lose(
                        false,
                        misfit ? WorkerClassPath.adviceOnVersions(code.module().classPath()) : "");
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                break;
            }
        }
        kill();
        return new Outcome.Stopped();
    }

    private Reply exchange(Order order) throws IOException {
        WorkerChannel<Order, Reply> open = channel;
        if (open == null) {
            open = WorkerChannel.toWorker(tree.root(), TO_START);
            channel = open;
        }
        open.send(order);
        while (true) {
            Reply reply = open.receive().orElseThrow(IOException::new);
            if (!(reply instanceof Reply.Alive alive)) {
                return reply;
            }
            hear(alive);
        }
    }

    private void hear(Reply.Alive alive) {
        latest = alive;
        heardAt = System.nanoTime();
    }

    private boolean hangs() {
        Reply.Alive alive = latest;
        Duration quiet = Duration.ofMillis(alive.quietMillis());
        Duration withSilence = quiet.plusNanos(System.nanoTime() - heardAt);
        return (alive.test() != null && timeout.isReachedBy(quiet))
                || (timeout.isReachedBy(withSilence.minusSeconds(EXIT_SECONDS))
                        && withSilence.compareTo(OUTSIDE_TESTS) > 0);
    }

    private String whereItHangs() {
        String test = latest.test();
        return ThreadDump.of(tree.root().pid(), java, file) + "\n\nNo progress" + (test == null ? "" : " in " + test)
                + " within " + timeout.text() + ", so the runner ended this JVM. --test-timeout gives more time.";
    }

    private Outcome lose(boolean hung, String explanation) {
        Integer exitCode = isAlive() ? null : tree.root().exitValue();
        kill();
        String said = errors.lastWords();
        // The JVM itself tells of a bad option or a fatal error on standard output.
        String printed = output.lastWords();
        boolean fromJvm = printed.contains("A fatal error has been detected") || (said.isBlank() && !hung);
        Matcher misfit = MISFIT.matcher(said);
        String advice =
                misfit.find() ? WorkerClassPath.adviceOnVersions(code.module().classPath()) : "";
        if (!advice.isEmpty() && !hasRunTests) {
            return new Outcome.NotStarted(advice + " (" + misfit.group() + ")");
        }
        String tail = Stream.of(said, fromJvm ? printed : "", advice, explanation.strip())
                .filter(part -> !part.isBlank())
                .distinct()
                .collect(Collectors.joining("\n\n"));
        return new Outcome.Lost(new WorkerLoss(code.module().name(), tree.root().pid(), exitCode, hung, tail));
    }

    /** Lets an idle worker run its shutdown hooks, which close what its tests have cached. It may take seconds. */
    void retire() {
        WorkerChannel<Order, Reply> open = channel;
        if (open != null) {
            tree.look();
            open.close();
            awaitExit();
        }
        kill();
    }

    private void awaitExit() {
        tree.root()
                .onExit()
                .completeOnTimeout(tree.root(), EXIT_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    private void kill() {
        tree.kill();
        Optional.ofNullable(channel).ifPresent(WorkerChannel::close);
        talker.shutdownNow();
        var unused = file.toFile().delete();
    }
}
