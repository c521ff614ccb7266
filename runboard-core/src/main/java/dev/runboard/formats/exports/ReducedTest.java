package dev.runboard.formats.exports;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.model.Attempt;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Entity;
import dev.runboard.model.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A test with all of its attempts. */
record ReducedTest(TestDeclared declared, Outcome outcome, List<ReducedAttempt> attempts) {
    static ReducedTest of(TestDeclared declared, Outcome outcome, List<Entity> detail) {
        List<Entity> inOrder = new ArrayList<>(detail);
        inOrder.sort(Comparator.comparingLong(Entity::id));
        List<ReducedAttempt> attempts = new ArrayList<>();
        for (Entity entity : inOrder) {
            if (entity instanceof Attempt attempt) {
                attempts.add(new ReducedAttempt(attempt, new ArrayList<>()));
            } else if (!attempts.isEmpty()) {
                attempts.get(attempts.size() - 1).parts().add(entity);
            }
        }
        return new ReducedTest(declared, outcome, attempts);
    }

    boolean hasResult() {
        return outcome != Outcome.NO_RESULT && outcome != Outcome.RUNNING;
    }

    @Nullable
    ReducedAttempt last() {
        return attempts.isEmpty() ? null : attempts.get(attempts.size() - 1);
    }

    List<ReducedAttempt> failedAttempts() {
        return attempts.stream()
                .filter(one -> one.attempt().status() == AttemptStatus.FAILED)
                .toList();
    }

    String whyNoResult() {
        ReducedAttempt last = last();
        if (outcome == Outcome.RUNNING) {
            return "The test was still running.";
        }
        if (last == null) {
            return "The test never started.";
        }
        return requireNonNullElse(last.attempt().reason(), "The test never finished.");
    }
}
