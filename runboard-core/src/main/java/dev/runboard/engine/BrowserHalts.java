package dev.runboard.engine;

import dev.runboard.event.StepEvent;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.BrowserHalt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The halts of one attempt in a page, which asks leave for each step. Guarded by that attempt's monitor. */
final class BrowserHalts {
    private final Debugger debugger;
    private final TestReport report;
    private final Map<Long, Spot> spots = new HashMap<>();
    private final Map<BrowserHalt, Halt> halts = new HashMap<>();

    BrowserHalts(Debugger debugger, TestReport report) {
        this.debugger = debugger;
        this.report = report;
    }

    void declare(StepEvent.StepDeclared step) {
        spots.putIfAbsent(step.step(), new Spot(report, step, spots.get(step.parent())));
    }

    /** Those of the page's halts that it may leave. It repeats each until it is told so. */
    List<BrowserHalt> released(List<BrowserHalt> asked) {
        return asked.stream()
                .filter(each -> halts.computeIfAbsent(each, this::arrive).isReleased())
                .toList();
    }

    private Halt arrive(BrowserHalt halt) {
        Spot spot = spots.get(halt.step());
        if (spot == null) {
            throw new Refusal(
                    Refusal.Kind.INVALID,
                    "The page waits at step " + halt.step() + ", which it has not declared. Report the step first.");
        }
        return debugger.arrive(spot, halt.failed());
    }

    void close() {
        debugger.withdraw(Set.copyOf(halts.values()));
    }
}
