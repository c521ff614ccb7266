package dev.runboard.eventmodel.coverage;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.eventmodel.document.Names;
import dev.runboard.eventmodel.merge.Proof;
import dev.runboard.eventmodel.suites.SuiteKey;
import dev.runboard.eventmodel.view.SpecificationResult;
import dev.runboard.model.BoundTest;
import dev.runboard.model.BoundTest.Binding;
import dev.runboard.model.Entity;
import dev.runboard.model.Fault;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.runs.Runs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The failures of a run that its tests' identities do not lead to: a class or a parameterized test that failed as a
 * whole, and a test that the model has lost since, as when another branch's build ended later.
 */
final class StrayFailures {
    private final Predicate<Binding> ofThisModel;
    private final Map<String, List<SpecificationResult>> bySlice = new HashMap<>();
    private final Map<String, SpecificationResult> faults = new HashMap<>();

    StrayFailures(RunSummary run, Runs runs, Predicate<Binding> ofThisModel) {
        this.ofThisModel = ofThisModel;
        if (run.faults() > 0) {
            for (Entity entity : runs.view(run.id()).readChunk(0).entities()) {
                if (entity instanceof Fault fault) {
                    var result = new SpecificationResult(
                            fault.name(),
                            false,
                            null,
                            null,
                            Outcome.FAILED,
                            fault.failure().message(),
                            null);
                    faults.put(Proof.withoutRows(fault.name()), result);
                    file(requireNonNullElse(fault.slices(), List.of()), result);
                }
            }
        }
        // This loads the whole log, so it is left for the runs that need it.
        if (run.bindings() != null && run.counts().failed() > 0 && isSuperseded(run, runs)) {
            for (BoundTest bound : runs.get(run.id()).boundTests()) {
                TestCase test = bound.test();
                if (test.outcome() == Outcome.FAILED) {
                    file(bound.bindings(), SliceVerdict.result(test.identity(), false, test, null));
                }
            }
        }
    }

    private static boolean isSuperseded(RunSummary run, Runs runs) {
        SuiteKey suite = SuiteKey.of(run);
        Predicate<RunSummary> later = other -> !other.partial()
                && other.openedAt() >= run.openedAt()
                && !other.id().equals(run.id())
                && SuiteKey.of(other).equals(suite);
        return !runs.newest(later, 0, 1).runs().isEmpty();
    }

    private void file(List<Binding> bindings, SpecificationResult result) {
        bindings.stream()
                .filter(ofThisModel)
                .forEach(binding -> bySlice.computeIfAbsent(Names.key(binding.slice()), none -> new ArrayList<>())
                        .add(result));
    }

    List<SpecificationResult> boundTo(String slice) {
        return bySlice.isEmpty() ? List.of() : bySlice.getOrDefault(Names.key(slice), List.of());
    }

    /** The faults of its class and of its parameterized test. */
    List<SpecificationResult> around(String identity) {
        return faults.isEmpty()
                ? List.of()
                : Stream.of(identity.split("#", 2)[0], Proof.withoutRows(identity))
                        .flatMap(name -> Stream.ofNullable(faults.get(name)))
                        .toList();
    }
}
