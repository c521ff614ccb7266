package dev.runboard.engine;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.capture.Values;
import dev.runboard.model.Verdict;
import dev.runboard.scenario.defined.DefinedExpectation;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A check that reads its value until it is right, and shows the latest one meanwhile. */
final class Eventually {
    private static final long REFRESH = TimeUnit.MILLISECONDS.toNanos(500);

    private final StepRun step;
    private final OpenCheck check;
    private final DefinedExpectation expectation;
    private final Callable<? extends @Nullable Object> source;
    private @Nullable Object latest;
    private @Nullable Throwable thrown;
    private boolean met;
    private int polls;
    private long shownAt;

    Eventually(
            StepRun step,
            OpenCheck check,
            DefinedExpectation expectation,
            Callable<? extends @Nullable Object> source) {
        this.step = step;
        this.check = check;
        this.expectation = expectation;
        this.source = source;
    }

    void await(Duration patience) {
        requireAwaitility();
        pollFor(patience);
        if (met) {
            check.report(Verdict.PASSED);
            return;
        }
        String waited = "Still wrong after " + polls + (polls == 1 ? " poll" : " polls") + " over "
                + Limits.words(patience) + ".";
        String remark = thrown == null ? check.hint(expectation.value(), latest) : "The last one threw.";
        check.fail(
                check.mismatch(expectation.value(), latest), remark == null ? waited : waited + " " + remark, thrown);
    }

    /** Awaitility counts paused time too, so a debug run goes on with what is left by its own clock. */
    private void pollFor(Duration patience) {
        long start = step.tree.nanos();
        Duration left = patience;
        do {
            Polling.until(this::poll, left);
            left = patience.minusNanos(step.tree.nanos() - start);
        } while (!met && step.tree.canPause() && left.toMillis() > 0);
    }

    private boolean poll() throws InterruptedException {
        step.tree.requireLive(step);
        check.polls = ++polls;
        try {
            thrown = null;
            latest = source.call();
            met = expectation.isMetBy(latest);
        } catch (InterruptedException | Misuse | CheckFailed ends) {
            throw ends;
        } catch (Exception | AssertionError notYet) {
            thrown = notYet;
            latest = notYet;
        }
        JsonNode before = check.actual;
        check.actual = Values.capture(latest);
        long now = System.nanoTime();
        if (!met && (!check.actual.equals(before) || now - shownAt > REFRESH)) {
            shownAt = now;
            check.report(Verdict.PENDING);
        }
        return met;
    }

    private static void requireAwaitility() {
        try {
            Class.forName("org.awaitility.core.ConditionFactory", false, Eventually.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError absent) {
            throw new Misuse(
                    "eventually(…) needs org.awaitility:awaitility, which is not on the application's class path. If your build declares it in test scope, change that to compile or runtime.");
        }
    }
}
