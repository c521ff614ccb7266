package dev.runboard.eventmodel.suites;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.eventmodel.merge.Observed;
import dev.runboard.model.BoundTest;
import dev.runboard.model.BoundTest.Binding;
import dev.runboard.model.BoundTest.Seen;
import dev.runboard.model.Outcome;
import dev.runboard.model.Required;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the runs so far have shown of one identity.
 *
 * @param module its outermost group
 * @param command what started the last full run that had it
 * @param asOf when the last run that had it was opened
 */
public record KnownSpecification(
        Observed observed,
        List<Binding> bindings,
        @Nullable String module,
        @Nullable String command,
        long asOf) {

    public KnownSpecification {
        Required.field("observed", observed);
        bindings = Required.list("bindings", bindings);
        observed.acts().stream().flatMap(List::stream).forEach(seen -> Required.field("name", seen.name()));
    }

    /** What is known after a run's tests of one identity. While the run is live, only their bindings count. */
    static KnownSpecification after(@Nullable KnownSpecification before, List<BoundTest> tests, RunSummary run) {
        TestCase first = tests.get(0).test();
        Observed old = before == null
                ? new Observed(first.identity(), first.sharedName(), null, List.of(), false)
                : before.observed;
        String command = before == null ? null : before.command;
        return new KnownSpecification(
                run.live() ? old : observe(old, tests, run),
                tests.stream()
                        .flatMap(test -> test.bindings().stream())
                        .distinct()
                        .toList(),
                tests.get(0).module(),
                run.partial() || run.origin() == null ? command : run.origin().label(),
                run.openedAt());
    }

    private static Observed observe(Observed old, List<BoundTest> tests, RunSummary run) {
        TestCase first = tests.get(0).test();
        List<BoundTest> ran = tests.stream()
                .filter(test -> test.test().outcome() != Outcome.SKIPPED)
                .toList();
        if (ran.isEmpty()) {
            String reason = requireNonNullElse(first.message(), "It was skipped.");
            return new Observed(old.identity(), first.sharedName(), reason, List.of(), false);
        }
        // Where events were lost, one of them may have been the command that explains the rest.
        if (run.lostEvents() == 0 && ran.stream().allMatch(KnownSpecification::passed)) {
            // A run of some variants says nothing of what the others do.
            Stream<List<Seen>> others = run.partial() && first.variant() != null ? old.acts().stream() : Stream.empty();
            List<List<Seen>> acts = Stream.concat(
                            others,
                            ran.stream()
                                    .map(test -> test.touches().stream()
                                            .filter(Seen::acting)
                                            .toList()))
                    .distinct()
                    .toList();
            return new Observed(
                    old.identity(), first.sharedName(), null, acts, ran.stream().noneMatch(BoundTest::cut));
        }
        boolean began = ran.stream().anyMatch(test -> test.test().outcome() != Outcome.NO_RESULT);
        return new Observed(old.identity(), first.sharedName(), began ? null : old.pending(), old.acts(), old.whole());
    }

    private static boolean passed(BoundTest test) {
        return test.test().outcome() == Outcome.PASSED || test.test().outcome() == Outcome.PASSED_ON_RETRY;
    }
}
