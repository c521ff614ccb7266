package dev.runboard.engine;

import static java.util.Objects.requireNonNull;

import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.DebugRequested;
import dev.runboard.event.StepEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.model.DebugAction;
import dev.runboard.model.DebugCommand;
import dev.runboard.model.DebugOptions;
import dev.runboard.model.PauseCause;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.StepKind;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Decides where a debug run pauses, for the server's steps and a page's alike. One halt is held at a time; those that
 * arrive meanwhile, from parallel steps, wait behind it and are judged in their turn.
 */
public final class Debugger {
    final Stopwatch stopwatch = new Stopwatch();
    private final Duration patience;
    private final Clock clock;
    private final Consumer<RunEvent> store;
    private final Consumer<String> cancel;
    private final Deque<Halt> waiting = new ArrayDeque<>();
    private final Set<SourcePointer> linesOfSteps = new HashSet<>();
    private DebugOptions options;
    private @Nullable Halt held;
    private long pauses;
    private long until;
    private boolean ended;

    /** Why the next step pauses even with no breakpoint, unless it lies within {@link #passedOver}. */
    private @Nullable PauseCause wish;

    private @Nullable Spot passedOver;

    /**
     * Creates the debugger of one run.
     *
     * @param patience how long a pause may last
     * @param store puts a command in the run's log, or throws, in which case it is not obeyed
     * @param cancel stops the run, for a reason
     */
    public Debugger(
            DebugOptions options, Duration patience, Clock clock, Consumer<RunEvent> store, Consumer<String> cancel) {
        this.options = options;
        this.patience = patience;
        this.clock = clock;
        this.store = store;
        this.cancel = cancel;
        wish = Boolean.TRUE.equals(options.pauseAtStart()) ? PauseCause.START : null;
    }

    /** Stores the command and obeys it. One that is about another pause than the present one is refused. */
    public synchronized void obey(DebugCommand command) {
        DebugOptions changed = validated(command);
        DebugAction action = command.action();
        long extended = clock.millis() + patience.toMillis();
        store.accept(new DebugRequested(command, action == DebugAction.EXTEND ? extended : null));
        options = changed;
        switch (action) {
            case CONTINUE -> resume(null, null);
            case STEP -> resume(PauseCause.STEP, null);
            case STEP_OVER -> resume(PauseCause.STEP, requireNonNull(held).spot);
            case EXTEND -> until = extended;
            case PAUSE -> {
                wish = held == null ? PauseCause.REQUEST : wish;
                passedOver = null;
            }
            case SET_BREAKPOINT, CLEAR_BREAKPOINT, PAUSE_ON_FAILURE -> {}
        }
    }

    private DebugOptions validated(DebugCommand command) {
        Long pause = command.pause();
        if (pause != null && (held == null || pause != pauses)) {
            throw new Refusal(
                    Kind.CONFLICT,
                    "The command is for pause " + pause + ", but the run is "
                            + (held == null ? "not paused" : "at pause " + pauses)
                            + ". Nothing was done; read its summary again.");
        }
        try {
            return options.after(command);
        } catch (IllegalArgumentException tooMany) {
            throw new Refusal(Kind.INVALID, "The breakpoint was not set: " + tooMany.getMessage() + ". Clear some.");
        }
    }

    /** Returns at once. The halt is released already if there is no reason to pause. */
    synchronized Halt arrive(Spot spot, boolean failed) {
        Halt halt = new Halt(spot, failed);
        waiting.add(halt);
        judgeWaiting();
        return halt;
    }

    /** Those who waited at these halts are gone, as when a page is reloaded. Whoever was stepping still is. */
    synchronized void withdraw(Collection<Halt> halts) {
        waiting.removeAll(halts);
        if (held != null && halts.contains(held)) {
            resume(wish, null);
        }
    }

    /** Call it often while an attempt waits. A cancelled run is let go and pauses no more, so its cleanups run. */
    void tend(Execution execution) {
        if (isAbandoned()) {
            cancel.accept("It was left paused for " + Limits.words(patience)
                    + ", which is all that runboard.debug.pause-seconds allows.");
        }
        if (execution.cancelReason() != null) {
            end();
        }
    }

    synchronized boolean isPaused() {
        return held != null;
    }

    private synchronized boolean isAbandoned() {
        return held != null && clock.millis() >= until;
    }

    private synchronized void end() {
        ended = true;
        if (held != null) {
            resume(null, null);
        }
    }

    private void resume(@Nullable PauseCause next, @Nullable Spot over) {
        Halt halt = requireNonNull(held);
        held = null;
        wish = next;
        passedOver = over;
        halt.spot.report.emit(new TestEvent.Resumed(halt.spot.report.test()));
        stopwatch.start();
        halt.released.countDown();
        judgeWaiting();
    }

    private void judgeWaiting() {
        while (held == null && !waiting.isEmpty()) {
            Halt halt = waiting.remove();
            PauseCause cause = ended ? null : causeOf(halt);
            if (cause == null) {
                halt.released.countDown();
            } else {
                hold(halt, cause);
            }
        }
    }

    private void hold(Halt halt, PauseCause cause) {
        stopwatch.stop();
        held = halt;
        until = clock.millis() + patience.toMillis();
        Spot spot = halt.spot;
        spot.report.emit(
                new TestEvent.Paused(spot.report.test(), spot.step.step(), spot.title(), ++pauses, cause, until));
    }

    private @Nullable PauseCause causeOf(Halt halt) {
        if (halt.failed) {
            return Boolean.TRUE.equals(options.pauseOnFailure()) ? PauseCause.FAILURE : null;
        }
        if (hasBreakpoint(halt.spot)) {
            return PauseCause.BREAKPOINT;
        }
        return passedOver != null && halt.spot.isWithin(passedOver) ? null : wish;
    }

    /** A cleanup is often declared on the line of its step, and a breakpoint there is meant for the step. */
    private boolean hasBreakpoint(Spot spot) {
        StepEvent.StepDeclared step = spot.step;
        SourcePointer source = step.source();
        boolean cleanup = step.kind() == StepKind.CLEANUP;
        if (source != null && !cleanup) {
            linesOfSteps.add(source);
        }
        boolean ownLine = source != null && !(cleanup && linesOfSteps.contains(source));
        // A name that has been through the log or the catalog is masked.
        List<String> names = List.of(step.name(), spot.report.mask(step.name()));
        return options.breakpoints().stream()
                .anyMatch(point -> point.name() == null
                        ? ownLine && Objects.equals(source, point.source())
                        : names.contains(point.name()));
    }
}
