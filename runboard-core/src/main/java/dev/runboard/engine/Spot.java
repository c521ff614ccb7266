package dev.runboard.engine;

import dev.runboard.event.StepEvent;
import org.jspecify.annotations.Nullable;

/** A step as the debugger sees it, whether the server or a page runs it. Each is equal only to itself. */
final class Spot {
    final TestReport report;
    final StepEvent.StepDeclared step;
    private final @Nullable Spot parent;

    Spot(TestReport report, StepEvent.StepDeclared step, @Nullable Spot parent) {
        this.report = report;
        this.step = step;
        this.parent = parent;
    }

    String title() {
        return step.keyword() == null ? step.name() : step.keyword() + " " + step.name();
    }

    boolean isWithin(Spot ancestor) {
        Spot spot = this;
        while (spot != null && !spot.equals(ancestor)) {
            spot = spot.parent;
        }
        return spot != null;
    }
}
