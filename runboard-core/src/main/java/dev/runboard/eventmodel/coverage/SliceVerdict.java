package dev.runboard.eventmodel.coverage;

import dev.runboard.eventmodel.merge.Proof;
import dev.runboard.eventmodel.view.SliceState;
import dev.runboard.eventmodel.view.SpecificationResult;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one run says of one slice. */
final class SliceVerdict {
    /** The first of these that any specification has is the slice's. */
    private static final List<SliceState> PRECEDENCE = List.of(
            SliceState.FAILED, SliceState.RUNNING, SliceState.NOT_RUN, SliceState.PASSED_ON_RETRY, SliceState.PASSED);

    private final Set<SpecificationResult> results = new LinkedHashSet<>();
    private final Set<SliceState> states = EnumSet.noneOf(SliceState.class);
    private final Set<Long> counted = new HashSet<>();

    private SliceVerdict() {}

    static SliceVerdict of(String slice, List<Proof> proofs, @Nullable Evidence evidence) {
        SliceVerdict verdict = new SliceVerdict();
        if (evidence == null) {
            proofs.forEach(proof -> verdict.addAbsent(proof, null));
        } else {
            verdict.addTests(proofs, evidence);
            verdict.addStrays(slice, proofs, evidence);
        }
        return verdict;
    }

    SliceState state() {
        return PRECEDENCE.stream().filter(states::contains).findFirst().orElse(SliceState.UNSPECIFIED);
    }

    List<SpecificationResult> results() {
        return List.copyOf(results);
    }

    int count() {
        return results.size();
    }

    /** At most so many, in their order. Those that passed are the first to go, and those that failed the last. */
    List<SpecificationResult> results(int most) {
        if (results.size() <= most) {
            return results();
        }
        Set<SpecificationResult> kept = results.stream()
                .sorted(Comparator.comparing((SpecificationResult result) -> result.outcome() != Outcome.FAILED)
                        .thenComparing(result -> result.outcome() == Outcome.PASSED))
                .limit(most)
                .collect(Collectors.toSet());
        return results.stream().filter(kept::contains).toList();
    }

    /** Other runs only fill gaps. A slice that the chosen run has nothing of is not run. */
    private void addTests(List<Proof> proofs, Evidence evidence) {
        boolean begun = proofs.stream()
                .anyMatch(proof -> !proof.pending() && !evidence.testsOf(proof).isEmpty());
        Set<String> withinReach = proofs.stream()
                .filter(proof -> evidence.others().isWithinReach(proof, evidence.testsOf(proof)))
                .map(Proof::identity)
                .collect(Collectors.toSet());
        for (Proof proof : proofs) {
            List<TestCase> found = evidence.testsOf(proof);
            Optional<OtherRuns.Found> other = begun && !proof.pending() && !withinReach.contains(proof.identity())
                    ? evidence.others().latest(proof)
                    : Optional.empty();
            if (other.isPresent()) {
                other.get()
                        .tests()
                        .forEach(test -> add(
                                result(
                                        proof.identity(),
                                        false,
                                        test,
                                        other.get().run()),
                                stateOf(test, false)));
            } else if (found.isEmpty()) {
                addAbsent(proof, null);
            } else {
                found.forEach(test -> addTest(proof, test, evidence.run()));
            }
            evidence.absentVariants(proof, other.map(OtherRuns.Found::tests).orElse(found))
                    .forEach(variant -> addAbsent(proof, variant.testName()));
        }
    }

    private void addTest(Proof proof, TestCase test, RunSummary run) {
        if (counted.add(test.id())) {
            boolean pending = isPending(proof, test, run.live() && !run.catalogued());
            add(
                    result(proof.identity(), pending, test, null),
                    pending ? SliceState.UNSPECIFIED : stateOf(test, run.live()));
        }
    }

    private void addAbsent(Proof proof, @Nullable String name) {
        add(
                new SpecificationResult(proof.identity(), proof.pending(), null, name, null, null, null),
                proof.pending() ? SliceState.UNSPECIFIED : SliceState.NOT_RUN);
    }

    private void addStrays(String slice, List<Proof> proofs, Evidence evidence) {
        Stream.concat(
                        evidence.strays().boundTo(slice).stream(),
                        proofs.stream()
                                .filter(proof -> proof.written()
                                        && proof.joins(evidence.run().checkout()))
                                .flatMap(proof -> evidence.strays().around(proof.identity()).stream()))
                .filter(failure -> failure.test() == null || counted.add(failure.test()))
                .forEach(failure -> add(failure, SliceState.FAILED));
    }

    private void add(SpecificationResult result, SliceState state) {
        results.add(result);
        states.add(state);
    }

    static SpecificationResult result(String identity, boolean pending, TestCase test, @Nullable String run) {
        return new SpecificationResult(identity, pending, test.id(), test.name(), test.outcome(), test.message(), run);
    }

    /**
     * A result counts even if the specification has been switched off since. A skip alone excuses nothing, as when a
     * browser scenario had no page; but the model learns of a build's disabled tests only once that has ended.
     */
    private static boolean isPending(Proof proof, TestCase test, boolean liveBuild) {
        boolean skipped = test.outcome() == Outcome.SKIPPED;
        return proof.pending() ? skipped || test.outcome() == Outcome.NO_RESULT : skipped && liveBuild && proof.bound();
    }

    private static SliceState stateOf(TestCase test, boolean live) {
        return switch (test.outcome()) {
            case PASSED -> SliceState.PASSED;
            case PASSED_ON_RETRY -> SliceState.PASSED_ON_RETRY;
            case FAILED -> SliceState.FAILED;
            case RUNNING -> SliceState.RUNNING;
            case NO_RESULT -> live && test.attempts() == 0 ? SliceState.RUNNING : SliceState.NOT_RUN;
            case SKIPPED -> SliceState.NOT_RUN;
        };
    }
}
