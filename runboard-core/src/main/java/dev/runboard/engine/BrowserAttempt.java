package dev.runboard.engine;

import com.fasterxml.jackson.databind.node.POJONode;
import dev.runboard.capture.Place;
import dev.runboard.event.RunEvent;
import dev.runboard.event.StepEvent;
import dev.runboard.event.StepEvent.Checked;
import dev.runboard.event.StepEvent.StepDeclared;
import dev.runboard.event.StepEvent.StepFinished;
import dev.runboard.event.TestEvent;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.event.TestEvent.HelperCalled;
import dev.runboard.event.TestEvent.Logged;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.SourcePointer;
import dev.runboard.scenario.defined.BrowserModule;
import dev.runboard.scenario.defined.DefinedScenario;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.BrowserEvent;
import dev.runboard.wire.BrowserHalt;
import dev.runboard.wire.BrowserOrders;
import dev.runboard.wire.BrowserReport;
import dev.runboard.wire.BrowserTurn;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One go at a browser scenario. The page runs the steps; this relays its events, and decides on retries and silence. */
final class BrowserAttempt {
    static final String OVER = "The attempt is over.";
    private static final String GAVE_UP =
            "The page ran this attempt, but its reports were refused. See the browser's network log.";

    /** A browser lets a tab that has long been in the background act once a minute. */
    private static final Duration PATIENCE = Duration.ofSeconds(70);

    /** An executing page reports several times a second, so after this long a cancel or a reloaded page need not wait. */
    private static final Duration QUIET = Duration.ofSeconds(3);

    /** Beyond a cleanup's own limit: the page first gives a stopped step two seconds to end. */
    private static final Duration WIND_DOWN = Duration.ofSeconds(5);

    private static final int MOST_RELOADS = 3;
    private static final long WATCH_MILLIS = 20;

    final BrowserTurn turn;
    private final Execution execution;
    private final BrowserDesk desk;
    private final DefinedScenario scenario;
    private final BrowserModule module;
    private final TestReport report;

    private final @Nullable BrowserHalts halts;
    private @Nullable String page;
    private long claimedAt;
    private long heardAt;
    private long progressAt;
    private long lastPausedAt;
    private long taken;
    private @Nullable Long cancelledAt;
    private boolean begun;
    private boolean reloaded;
    private @Nullable AttemptFinished result;

    BrowserAttempt(
            Execution execution,
            BrowserDesk desk,
            DefinedScenario scenario,
            BrowserModule module,
            int number,
            TestReport report) {
        this.execution = execution;
        this.desk = desk;
        this.scenario = scenario;
        this.module = module;
        this.report = report;
        Debugger debugger = execution.debugger();
        halts = debugger == null ? null : new BrowserHalts(debugger, report);
        turn = new BrowserTurn(
                desk.nextTurn(),
                report.test(),
                scenario.id(),
                scenario.variant(),
                scenario.arguments().plainValues().entrySet().stream()
                        .collect(Collectors.toMap(Map.Entry::getKey, each -> new POJONode(each.getValue()))),
                number,
                module.path(),
                module.entry(),
                Limits.countable(scenario.timeout()).toMillis(),
                Limits.countable(scenario.cleanupTimeout()).toMillis(),
                debugger == null ? null : true);
    }

    /** Waits for the page to do it. Returns whether another attempt should follow. */
    synchronized boolean run() {
        heardAt = desk.clock.millis();
        desk.offer(this);
        while (result == null) {
            try {
                wait(WATCH_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                execution.noticeInterrupt();
            }
            watch();
        }
        if (halts != null) {
            halts.close();
        }
        boolean again = reloaded
                ? turn.attempt() <= scenario.retries() + MOST_RELOADS
                : result.status() == AttemptStatus.FAILED && turn.attempt() <= scenario.retries();
        boolean retry = again && execution.cancelReason() == null;
        report.showSource();
        report.emit(new AttemptFinished(turn.test(), result.status(), result.failure(), result.reason(), retry));
        return retry;
    }

    private void watch() {
        long now = desk.clock.millis();
        Debugger debugger = execution.debugger();
        if (debugger != null) {
            lastPausedAt = debugger.isPaused() ? now : lastPausedAt;
            debugger.tend(execution);
        }
        String cancelled = execution.cancelReason();
        if (cancelled != null && hadTimeToStop(now)) {
            end(AttemptStatus.CANCELLED, null, cancelled);
        } else if (now - Math.max(heardAt, lastPausedAt) > PATIENCE.toMillis() || (page == null && desk.deserted)) {
            desk.deserted = true;
            end(
                    AttemptStatus.UNFINISHED,
                    null,
                    "It runs in the tab that started the run, and that tab is closed or does not answer.");
        } else if (page != null
                && now - Math.max(progressAt, lastPausedAt)
                        > turn.timeoutMillis() + turn.cleanupTimeoutMillis() + PATIENCE.toMillis()) {
            end(
                    AttemptStatus.FAILED,
                    Failure.of(FailureKind.TIMEOUT, "The page did not finish the scenario within its time limit"),
                    null);
        }
    }

    /** Signs of life do not hold a cancelled attempt. Only events do, so that each cleanup gets its time. */
    private boolean hadTimeToStop(long now) {
        if (cancelledAt == null) {
            cancelledAt = now;
        }
        return page == null
                || now - heardAt > QUIET.toMillis()
                || now - Math.max(cancelledAt, progressAt) > turn.cleanupTimeoutMillis() + WIND_DOWN.toMillis()
                || execution.isOutOfTime();
    }

    private void end(AttemptStatus status, @Nullable Failure failure, @Nullable String reason) {
        if (result == null) {
            result = new AttemptFinished(turn.test(), status, failure, reason, false);
            notifyAll();
        }
    }

    /** The turn, unless it is another page's or has begun. A page whose answer was lost may ask again. */
    synchronized @Nullable BrowserTurn claim(String asking) {
        long now = desk.clock.millis();
        if (result != null) {
            return null;
        }
        if (page == null) {
            page = asking;
            progressAt = now;
            report.emit(new AttemptStarted(turn.test()));
        }
        if (asking.equals(page) && !begun) {
            claimedAt = now;
            heardAt = now;
            return turn;
        }
        if (now - heardAt <= QUIET.toMillis()) {
            return null;
        }
        if (asking.equals(page)) {
            end(AttemptStatus.FAILED, Failure.of(FailureKind.ERROR, GAVE_UP), null);
        } else {
            reloaded = true;
            end(
                    AttemptStatus.UNFINISHED,
                    null,
                    "The page was reloaded while it ran this attempt, so its cleanups did not run.");
        }
        return null;
    }

    /** Relays the events that are new. Answers whether the page must stop, and which of its halts are over. */
    synchronized BrowserOrders take(BrowserReport news) {
        if (result != null || !news.page().equals(page)) {
            return new BrowserOrders(null, OVER);
        }
        begun = true;
        if (news.sent() < 0
                || news.sent() > taken
                || !news.events().stream().map(BrowserEvent::event).allMatch(this::isOwn)) {
            throw new Refusal(
                    Kind.INVALID, "A page reports the steps, log lines and result of its own turn only, and in order.");
        }
        heardAt = desk.clock.millis();
        news.secrets().forEach(report::registerSecret);
        for (long index = taken - news.sent(); index < news.events().size() && result == null; index++) {
            relay(news.events().get((int) index));
            taken++;
            progressAt = heardAt;
        }
        List<BrowserHalt> asked = news.halts();
        List<BrowserHalt> released = halts == null || asked == null || result != null ? null : halts.released(asked);
        return new BrowserOrders(null, execution.cancelReason(), released);
    }

    /** Null unless this page is executing the attempt. */
    synchronized @Nullable BrowserEvidence evidenceFor(String asking) {
        Duration longest = Duration.ofMillis(Math.max(turn.timeoutMillis(), turn.cleanupTimeoutMillis()));
        return result == null && asking.equals(page) ? new BrowserEvidence(report, execution.bench(), longest) : null;
    }

    private boolean isOwn(RunEvent event) {
        return event instanceof TestEvent about
                && about.test() == turn.test()
                && (event instanceof StepEvent
                        || event instanceof HelperCalled
                        || event instanceof Logged
                        || event instanceof AttemptFinished);
    }

    private void relay(BrowserEvent timed) {
        RunEvent event = timed.event();
        if (event instanceof AttemptFinished finished) {
            pointAt(finished.failure() == null ? null : finished.failure().source());
            end(finished.status(), finished.failure(), finished.reason());
            return;
        }
        if (event instanceof StepDeclared declared) {
            pointAt(declared.source());
            if (halts != null) {
                halts.declare(declared);
            }
        } else if (event instanceof HelperCalled called) {
            pointAt(called.calledAt());
            pointAt(called.source());
        } else if (event instanceof Checked checked) {
            pointAt(checked.comparison().source());
        } else if (event instanceof StepFinished finished && finished.failure() != null) {
            pointAt(finished.failure().source());
        }
        report.emit(event, claimedAt + Math.max(0, Math.min(timed.offset(), heardAt - claimedAt)));
    }

    /** The page chooses the pointer, so only the scenario's own files are read for it. */
    private void pointAt(@Nullable SourcePointer pointer) {
        if (pointer != null && pointer.line() > 0 && module.files().contains(pointer.file())) {
            report.pointsTo(List.of(new Place(module.owner(), pointer)));
        }
    }
}
