package dev.runboard.triage;

import static java.util.Objects.requireNonNull;

import dev.runboard.model.Changes;
import dev.runboard.model.Entity;
import dev.runboard.model.Fault;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.outline.OutlineChunk;
import dev.runboard.outline.OutlineHead;
import dev.runboard.runs.RunView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds a few tests in a run that may be huge. It reads one chunk at a time, and no more of them than it must. */
final class RunOutline {
    private final RunView run;
    private final OutlineChunk front;
    private final OutlineHead head;

    RunOutline(RunView run) {
        this.run = run;
        front = run.readChunk(0);
        head = requireNonNull(front.head());
    }

    RunSummary summary() {
        return head.summary();
    }

    List<Fault> faults() {
        return entities(Fault.class).toList();
    }

    <T extends Entity> Stream<T> entities(Class<T> kind) {
        return front.entities().stream().filter(kind::isInstance).map(kind::cast);
    }

    /** The first tests that were begun and never finished. */
    List<TestCase> unfinished() {
        return front.tests().rows(Outcome.NO_RESULT::equals).stream()
                .filter(test -> test.attempts() > 0)
                .toList();
    }

    /** The first that failed, in the order declared. */
    List<TestCase> failed(int most) {
        return first(Outcome.FAILED, summary().counts().failed(), most);
    }

    /** All that failed, in the order declared, without holding them all. */
    void forEachFailed(Consumer<TestCase> reader) {
        if (front.tests().rows(Outcome.FAILED::equals).size()
                == summary().counts().failed()) {
            failed(Integer.MAX_VALUE).forEach(reader);
        } else {
            run.forEachTest(Outcome.FAILED::equals, reader);
        }
    }

    List<TestCase> passedOnRetry() {
        return first(Outcome.PASSED_ON_RETRY, summary().counts().passedOnRetry(), Integer.MAX_VALUE);
    }

    private List<TestCase> first(Outcome outcome, int count, int most) {
        List<TestCase> found = new ArrayList<>(front.tests().rows(outcome::equals));
        if (found.size() < count) {
            found.clear();
            for (int chunk = 1; chunk <= head.starts().size() && found.size() < Math.min(count, most); chunk++) {
                found.addAll(run.readTests(chunk).rows(outcome::equals));
            }
        }
        return found.stream()
                .sorted(Comparator.comparingLong(TestCase::id))
                .limit(most)
                .toList();
    }

    /** All that is known of one test, in the order in which it arose. */
    List<Entity> detailOf(TestCase test) {
        Map<Long, Entity> entities = new TreeMap<>();
        Changes page = null;
        while (page == null || page.more()) {
            page = run.changes(test.id(), page == null ? 0 : page.cursor());
            page.entities().forEach(entity -> entities.put(entity.id(), entity));
            page.removed().forEach(entities::remove);
        }
        return List.copyOf(entities.values());
    }
}
