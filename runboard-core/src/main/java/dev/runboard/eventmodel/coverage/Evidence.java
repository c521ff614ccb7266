package dev.runboard.eventmodel.coverage;

import dev.runboard.catalog.Catalog;
import dev.runboard.eventmodel.merge.Proof;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.scenario.defined.DefinedScenario;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** All that bears on the slices when one run is chosen. */
record Evidence(
        RunSummary run, Map<String, List<TestCase>> tests, OtherRuns others, StrayFailures strays, Catalog catalog) {
    List<TestCase> testsOf(Proof proof) {
        return proof.written() && proof.joins(run.checkout())
                ? tests.getOrDefault(proof.identity(), List.of())
                : List.of();
    }

    /** One variant that passed does not speak for those that were left out. */
    List<DefinedScenario> absentVariants(Proof proof, List<TestCase> found) {
        Set<String> present =
                found.stream().map(TestCase::variant).filter(Objects::nonNull).collect(Collectors.toSet());
        return present.isEmpty()
                ? List.of()
                : catalog.casesOf(proof.identity()).stream()
                        .filter(each -> each.variant() != null && !present.contains(each.variant()))
                        .toList();
    }
}
