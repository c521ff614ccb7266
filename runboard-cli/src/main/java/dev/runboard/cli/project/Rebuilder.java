package dev.runboard.cli.project;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.capture.Failures;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.project.Workspace.Outcome;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.terminal.TimeLimit;
import dev.runboard.masking.Masking;
import dev.runboard.settings.ToolSettings;
import dev.runboard.threads.Daemons;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Builds a project now and after each change, on a thread of its own, and keeps a board informed. It runs no test. */
public final class Rebuilder implements AutoCloseable {
    /** Called on the rebuilder's thread, before {@link #awaitCurrent} returns; so it must not call that itself. */
    public interface Listener {
        void building();

        void built(BuiltSuite suite);

        void failed(BuildResult failure);
    }

    private static final long WAKE_MILLIS = 100;

    private final SuiteProject project;
    private final TimeLimit limit;
    private final Workspace workspace;
    private final BuildReporter reporter;
    private final Listener listener;
    private final Sources sources;
    private final Thread thread;

    private volatile boolean closed;
    private volatile boolean onlyWhenAsked;
    private volatile BuildResult latest = BuildResult.failed("It has not been built yet.");
    private boolean first = true;
    private long asked;
    private long answered;

    private Rebuilder(SuiteProject project, TimeLimit limit, Path home, BuildReporter reporter, Listener listener) {
        this.project = project;
        this.limit = limit;
        this.reporter = reporter;
        this.listener = listener;
        workspace = new Workspace(project, home);
        sources = new Sources(project.inputs());
        thread = new Daemons("rebuild", Rebuilder.class.getClassLoader()).newThread(this::watch);
    }

    /**
     * Begins the first build, and returns at once.
     *
     * @param limit how long one build may take
     * @param command {@code watch} or {@code resident}
     * @param board asked before each report; it throws a {@link CommandFailure} while there is none
     */
    public static Rebuilder start(
            SuiteProject project, TimeLimit limit, String command, Supplier<BoardClient> board, Listener listener) {
        return start(project, limit, command, board, listener, ToolSettings.from(key -> null));
    }

    static Rebuilder start(
            SuiteProject project,
            TimeLimit limit,
            String command,
            Supplier<BoardClient> board,
            Listener listener,
            ToolSettings settings) {
        Masking masking = new Masking(settings.list("mask.keys"), settings.maskedValues());
        Rebuilder rebuilder = new Rebuilder(
                project, limit, settings.home(), new BuildReporter(project, command, board, masking), listener);
        rebuilder.thread.start();
        return rebuilder;
    }

    /**
     * The build of the sources as they are now, after a rebuild if they have changed. Empty if {@code stop} says so first,
     * or this is closed.
     */
    public synchronized Optional<BuildResult> awaitCurrent(BooleanSupplier stop) {
        long question = ++asked;
        notifyAll();
        try {
            while (answered < question && !closed && !stop.getAsBoolean()) {
                wait(WAKE_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return answered >= question && !closed ? Optional.of(latest) : Optional.empty();
    }

    /** While this is on, a change waits for {@link #awaitCurrent}. */
    public void buildOnlyWhenAsked(boolean on) {
        onlyWhenAsked = on;
    }

    /** False once it is closed, or an error such as a lack of memory has ended its thread. */
    public boolean isWatching() {
        return !closed;
    }

    private void watch() {
        try {
            for (long question = 0; !closed; question = answer(question)) {
                boolean isAsked = question > answered;
                boolean due = ((isAsked || !onlyWhenAsked) && sources.haveChanged(isAsked))
                        || first
                        || (isAsked && !Workspace.isIntact(latest));
                while (due && !closed) {
                    build();
                    due = sources.changedDuringTheBuild();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            closed = true;
        }
    }

    /** Gives the newest question, after a pause unless one is open. */
    @SuppressWarnings("WaitNotInLoop") // waking early only brings the next look forward
    private synchronized long answer(long question) throws InterruptedException {
        answered = question;
        notifyAll();
        if (asked == answered && !closed) {
            wait(sources.pauseMillis());
        }
        return asked;
    }

    private void build() throws InterruptedException {
        reporter.building();
        tell(listener::building);
        BuildResult result;
        try {
            Optional<Outcome> outcome = workspace.outcome(this::buildHere, () -> closed);
            if (outcome.isEmpty()) {
                return;
            }
            sources.add(outcome.get().sources(), outcome.get().startedAt());
            result = outcome.get().result();
        } catch (IOException | RuntimeException e) {
            result = BuildResult.failed(e instanceof CommandFailure ? String.valueOf(e.getMessage()) : cannotBuild(e));
        }
        first = false;
        latest = result;
        reporter.ended(result);
        BuiltSuite suite = result.suite();
        tell(suite == null ? () -> listener.failed(latest) : () -> listener.built(suite));
    }

    private static String cannotBuild(Exception cause) {
        return "The build could not be run (" + cause
                + "). Check that runboard.home and the temporary folder can be written, then save a source file.";
    }

    private Outcome buildHere() throws IOException {
        long began = System.currentTimeMillis();
        BooleanSupplier timeIsUp = limit.start();
        BuildResult result = project.build(() -> closed || timeIsUp.getAsBoolean());
        if (result.suite() == null && timeIsUp.getAsBoolean()) {
            result = new BuildResult(
                    null,
                    result.errors(),
                    (requireNonNullElse(result.output(), "") + "\nThe build was stopped after " + limit.text()
                                    + ". If it needs longer, raise --build-timeout.")
                            .strip());
        }
        sources.add(project.inputs(), began);
        if (first && result.suite() != null) {
            result = BuildResult.of(FirstBuild.dated(result.suite(), sources.roots()));
        }
        return new Outcome(result, sources.roots(), sources.fingerprint(), began, System.currentTimeMillis());
    }

    private static void tell(Runnable news) {
        try {
            news.run();
        } catch (RuntimeException e) {
            Output.remark(e instanceof CommandFailure ? String.valueOf(e.getMessage()) : Failures.stack(e));
        }
    }

    /** Ends a build that is under way, with all its processes, and takes the report off the board. */
    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            notifyAll();
        }
        try {
            thread.join(TimeUnit.SECONDS.toMillis(15));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        workspace.leave();
        reporter.close();
    }
}
