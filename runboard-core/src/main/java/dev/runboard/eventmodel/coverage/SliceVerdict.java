package dev.runboard.eventmodel.coverage;

import dev.runboard.catalog.Catalog;
import dev.runboard.eventmodel.merge.Proof;
import dev.runboard.eventmodel.view.SliceState;
import dev.runboard.eventmodel.view.SpecificationResult;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.scenario.Scenario;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one run says of one slice. */
record SliceVerdict(SliceState state, List<SpecificationResult> results) {
    /** The first of these that any specification has is the slice's. */
    private static final List<SliceState> PRECEDENCE = List.of(
            SliceState.FAILED, SliceState.RUNNING, SliceState.NOT_RUN, SliceState.PASSED_ON_RETRY, SliceState.PASSED);

    static SliceVerdict of(
            List<Proof> proofs, @Nullable RunSummary run, Map<String, List<TestCase>> tests, Catalog catalog) {
        Set<SpecificationResult> results = new LinkedHashSet<>();
        Set<SliceState> states = EnumSet.noneOf(SliceState.class);
        Set<Long> counted = new HashSet<>();
        boolean live = run != null && run.live();
        boolean liveBuild = run != null && run.live() && !run.catalogued();
        for (Proof proof : proofs) {
            List<TestCase> found = run != null && proof.written() && proof.joins(run.checkout())
                    ? tests.getOrDefault(proof.identity(), List.of())
                    : List.of();
            if (found.isEmpty()) {
                results.add(new SpecificationResult(proof.identity(), proof.pending(), null, null, null, null));
                states.add(proof.pending() ? SliceState.UNSPECIFIED : SliceState.NOT_RUN);
            }
            for (Scenario absent : absentVariants(proof, found, catalog)) {
                results.add(new SpecificationResult(
                        proof.identity(), proof.pending(), null, absent.testName(), null, null));
                states.add(proof.pending() ? SliceState.UNSPECIFIED : SliceState.NOT_RUN);
            }
            for (TestCase test : found) {
                if (counted.add(test.id())) {
                    boolean pending = isPending(proof, test, liveBuild);
                    results.add(new SpecificationResult(
                            proof.identity(), pending, test.id(), test.name(), test.outcome(), test.message()));
                    states.add(pending ? SliceState.UNSPECIFIED : stateOf(test, live));
                }
            }
        }
        SliceState state =
                PRECEDENCE.stream().filter(states::contains).findFirst().orElse(SliceState.UNSPECIFIED);
        return new SliceVerdict(state, List.copyOf(results));
    }

    /** One variant that passed does not speak for those that were left out. */
    private static List<Scenario> absentVariants(Proof proof, List<TestCase> found, Catalog catalog) {
        Set<String> present =
                found.stream().map(TestCase::variant).filter(Objects::nonNull).collect(Collectors.toSet());
        return present.isEmpty()
                ? List.of()
                : catalog.casesOf(proof.identity()).stream()
                        .filter(each -> each.variant() != null && !present.contains(each.variant()))
                        .toList();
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
