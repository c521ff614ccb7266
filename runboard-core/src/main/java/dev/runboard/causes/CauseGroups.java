package dev.runboard.causes;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.capture.Text;
import dev.runboard.model.Ansi;
import dev.runboard.model.Failure;
import dev.runboard.model.Fault;
import dev.runboard.model.Outcome;
import dev.runboard.model.TestCase;
import dev.runboard.reducer.ThrowSite;
import dev.runboard.wire.FailureCause;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sorts one run's failures by cause. It keeps text only for a cause that is shared, and for a few recent messages. */
public final class CauseGroups {
    private static final int MOST_NAMED = 10;
    private static final int MESSAGE_LENGTH = 300;
    private static final int MOST_LEVELLED = 1_000;

    private static final class Group {
        final List<Long> first = new ArrayList<>(1);
        int count;

        @Nullable
        FailureCause sample;
    }

    private final Map<Long, Group> groups = new LinkedHashMap<>();

    /** When very many tests fail, most say one of a few things. */
    private final Map<String, Levelling> levelled = new HashMap<>();

    /** A failure outside any test, as the row that a test would have. */
    public static TestCase rowOf(Fault fault) {
        Failure failure = fault.failure();
        return new TestCase(
                fault.id(),
                null,
                fault.name(),
                fault.name(),
                null,
                List.of(),
                Outcome.FAILED,
                1,
                null,
                null,
                failure.message(),
                failure.type(),
                ThrowSite.of(failure),
                null,
                null);
    }

    /** Of a failure of any run. It joins no group. */
    public Cause causeOf(TestCase failed) {
        if (levelled.size() == MOST_LEVELLED) {
            levelled.clear();
        }
        return Cause.of(failed, levelled.computeIfAbsent(requireNonNullElse(failed.message(), ""), Levelling::new));
    }

    public Cause add(TestCase failed) {
        Cause cause = causeOf(failed);
        Group group = groups.computeIfAbsent(cause.group(), key -> new Group());
        if (++group.count <= MOST_NAMED) {
            group.first.add(failed.id());
        }
        if (group.count == 2) {
            String message = Text.cut(Ansi.strip(requireNonNullElse(failed.message(), "")), MESSAGE_LENGTH);
            group.sample = new FailureCause(cause.id(), 0, failed.errorType(), message, failed.thrownAt(), List.of());
        }
        return cause;
    }

    /** The causes of more than one failure, the biggest first. */
    public List<FailureCause> shared() {
        List<FailureCause> shared = new ArrayList<>();
        for (Group group : groups.values()) {
            FailureCause sample = group.sample;
            if (sample != null) {
                shared.add(new FailureCause(
                        sample.id(),
                        group.count,
                        sample.errorType(),
                        sample.message(),
                        sample.thrownAt(),
                        List.copyOf(group.first)));
            }
        }
        shared.sort(Comparator.comparingInt(FailureCause::count).reversed());
        return shared;
    }
}
