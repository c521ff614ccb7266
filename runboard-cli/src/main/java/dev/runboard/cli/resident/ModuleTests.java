package dev.runboard.cli.resident;

import dev.runboard.cli.workers.ModuleCode;
import dev.runboard.wire.RunnerTest;
import dev.runboard.worker.FoundTest;
import dev.runboard.worker.Order;
import dev.runboard.worker.Reply;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one module has, on one state of its code.
 *
 * @param found by identity, as discovery gave them
 * @param made by identity, the scenarios that its factories have made in a run
 * @param hasProblems whether it has classes whose tests could not be told
 * @param failure why its tests could not be told
 */
record ModuleTests(
        ModuleCode code,
        Map<String, FoundTest> found,
        Map<String, FoundTest> made,
        boolean hasProblems,
        @Nullable String failure) {

    static ModuleTests failed(ModuleCode code, String reason) {
        return new ModuleTests(code, Map.of(), Map.of(), true, code.about("Its tests could not be found. " + reason));
    }

    /** Scenarios that were made before are kept for as long as their factory is there. */
    static ModuleTests of(ModuleCode code, Reply.Discovered discovered, Collection<FoundTest> madeBefore) {
        List<FoundTest> tests = discovered.tests();
        Set<String> addresses = addressesOf(tests.stream());
        return new ModuleTests(
                code,
                byIdentity(tests.stream()),
                byIdentity(madeBefore.stream().filter(scenario -> addresses.containsAll(scenario.addresses()))),
                !discovered.problems().isEmpty(),
                null);
    }

    /** A factory that ran whole has made all that it has. */
    ModuleTests after(Order.Execute order, List<FoundTest> scenarios) {
        Set<String> ranWhole =
                addressesOf(order.identities().stream().flatMap(each -> Stream.ofNullable(found.get(each))));
        Stream<FoundTest> others =
                made.values().stream().filter(scenario -> !order.all() && !ranWhole.containsAll(scenario.addresses()));
        Stream<FoundTest> all = Stream.concat(others, scenarios.stream())
                .filter(scenario -> !found.containsKey(scenario.test().identity()));
        return new ModuleTests(code, found, byIdentity(all), hasProblems, failure);
    }

    /** Whether a run of all tests has anything to report here. */
    boolean hasAnything() {
        return hasProblems || !found.isEmpty();
    }

    Stream<RunnerTest> tests() {
        return Stream.concat(found.values().stream(), made.values().stream()).map(FoundTest::test);
    }

    /** The test that an identity names, itself or as one of its rows. */
    Optional<FoundTest> named(String identity) {
        return Optional.ofNullable(RunnerTest.named(
                        identity, each -> exactly(each).map(FoundTest::test).orElse(null)))
                .flatMap(test -> exactly(test.identity()));
    }

    private Optional<FoundTest> exactly(String identity) {
        return Optional.ofNullable(found.getOrDefault(identity, made.get(identity)));
    }

    private static Set<String> addressesOf(Stream<FoundTest> tests) {
        return tests.flatMap(test -> test.addresses().stream()).collect(Collectors.toSet());
    }

    private static Map<String, FoundTest> byIdentity(Stream<FoundTest> tests) {
        Map<String, FoundTest> all = new LinkedHashMap<>();
        tests.forEach(test -> all.put(test.test().identity(), test));
        return all;
    }
}
