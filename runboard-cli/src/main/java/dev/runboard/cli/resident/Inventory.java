package dev.runboard.cli.resident;

import dev.runboard.checkout.CodeReading;
import dev.runboard.cli.project.BuiltSuite;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.workers.ModuleCode;
import dev.runboard.cli.workers.Outcome;
import dev.runboard.cli.workers.Workers;
import dev.runboard.model.Checkout;
import dev.runboard.wire.RunnerRegistration;
import dev.runboard.wire.RunnerTest;
import dev.runboard.worker.FoundTest;
import dev.runboard.worker.Order;
import dev.runboard.worker.Reply;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tests that a runner offers. It is for one thread. */
final class Inventory {
    private static final Duration LONGEST_GIT = Duration.ofSeconds(2);

    private final Workers workers;
    private Map<String, ModuleTests> modules = new LinkedHashMap<>();
    /** Those that a rebuild has taken away, which a command that was on its way may still name. */
    private final Map<String, RunnerTest> former = new HashMap<>();

    private @Nullable BuiltSuite suite;
    private @Nullable Checkout checkout;
    private boolean changed;

    Inventory(Workers workers) {
        this.workers = workers;
    }

    /**
     * Looks at the class paths now, and discovers again in each module where a file has changed.
     *
     * @param retry and in those where it failed, which a run of a few other tests should not wait for
     */
    void refresh(BuiltSuite built, boolean retry, BooleanSupplier stop) {
        long began = System.nanoTime();
        List<ModuleCode> codes = ModuleCode.of(built.modules());
        boolean rebuilt = !built.equals(suite)
                || !codes.equals(
                        modules.values().stream().map(ModuleTests::code).toList());
        // Beside discovery, and before the sources can move on from what was built.
        CodeReading reading = rebuilt ? CodeReading.begin(built.root(), LONGEST_GIT) : null;
        workers.keepOnly(codes);
        Map<String, ModuleTests> next = new LinkedHashMap<>();
        for (ModuleCode code : codes) {
            ModuleTests known = modules.get(code.key());
            boolean holds = known != null
                    && (known.failure() == null || !retry)
                    && known.code().equals(code);
            next.put(code.key(), known != null && holds ? known : discover(code, known, stop));
            if (stop.getAsBoolean()) {
                return;
            }
        }
        if (reading != null) {
            checkout = reading.await(stop).orElse(null);
        }
        boolean discovered = !next.equals(modules);
        changed |= discovered || !built.equals(suite);
        if (suite == null || !suite.warnings().equals(built.warnings())) {
            built.warnings().forEach(warning -> Output.remark("Warning: " + warning));
        }
        suite = built;
        if (discovered) {
            tests().forEach(test -> former.put(test.identity(), test));
            modules = next;
            List<RunnerTest> tests = tests();
            tests.forEach(test -> former.remove(test.identity()));
            if (!tests.isEmpty()) {
                failures().forEach(Output::remark);
                Journal.discovered(
                        built.suite(),
                        tests.size(),
                        Duration.ofNanos(System.nanoTime() - began).toMillis());
            }
        }
    }

    private ModuleTests discover(ModuleCode code, @Nullable ModuleTests before, BooleanSupplier stop) {
        Outcome outcome = workers.askWarm(code, new Order.Discover(code.scope()), stop);
        if (outcome instanceof Outcome.Answered answered && answered.reply() instanceof Reply.Discovered discovered) {
            discovered
                    .problems()
                    .forEach(problem -> Output.remark(
                            code.about("The tests of " + problem.className() + " are left out: " + problem.reason())));
            return ModuleTests.of(
                    code, discovered, before == null ? List.of() : before.made().values());
        }
        return ModuleTests.failed(
                code,
                outcome instanceof Outcome.Lost lost
                        ? Journal.describe(lost.loss())
                        : outcome.refusal().orElse(""));
    }

    void learn(ModuleTests module, Order.Execute order, List<FoundTest> scenarios) {
        ModuleTests next = module.after(order, scenarios);
        changed |= !next.made().equals(module.made());
        modules.put(module.code().key(), next);
    }

    /** Empty if nothing has changed since it was last asked for. */
    Optional<RunnerRegistration> takeRegistration(Identity identity) {
        boolean due = changed;
        changed = false;
        boolean incomplete = modules.values().stream().anyMatch(ModuleTests::hasProblems);
        return Optional.ofNullable(due ? suite : null)
                .map(built -> identity.registration(built, checkout, tests(), incomplete));
    }

    List<ModuleTests> modules() {
        return List.copyOf(modules.values());
    }

    List<RunnerTest> tests() {
        return modules.values().stream().flatMap(ModuleTests::tests).toList();
    }

    boolean isEmpty() {
        return modules.values().stream().allMatch(module -> module.found().isEmpty());
    }

    List<String> failures() {
        return modules.values().stream()
                .flatMap(module -> Stream.ofNullable(module.failure()))
                .toList();
    }

    boolean has(String identity) {
        return modules.values().stream()
                .anyMatch(module -> module.named(identity).isPresent());
    }

    boolean had(String identity) {
        return RunnerTest.named(identity, former::get) != null;
    }
}
