package dev.runboard.engine;

import dev.runboard.capture.CallStack;
import dev.runboard.capture.Place;
import dev.runboard.capture.Text;
import dev.runboard.model.StepKind;
import dev.runboard.scenario.Action;
import dev.runboard.scenario.Producer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A step as it was declared. Each attempt declares its own. */
final class StepSpec {
    final StepKind kind;
    final @Nullable String keyword;
    final String name;
    final @Nullable Place place;
    final @Nullable Duration limit;
    final List<StepSpec> children = new ArrayList<>();

    /** Absent for a block, which only holds other steps. */
    final @Nullable Producer<?> body;

    /** The calls that lead from its block's declaration to it, outermost first. */
    List<CallStack.Helper> helpers = List.of();

    /** Set once the step is part of an attempt. */
    volatile @Nullable StepRun run;

    StepSpec(
            StepKind kind,
            @Nullable String keyword,
            @Nullable String name,
            @Nullable Place place,
            @Nullable Duration limit,
            @Nullable Producer<?> body) {
        if (name == null || name.isBlank()) {
            throw new Misuse("A step"
                    + (place == null
                            ? ""
                            : " at " + place.pointer().file() + ":"
                                    + place.pointer().line()) + " has no name. Give it one.");
        }
        this.kind = kind;
        this.keyword = keyword;
        this.name = Text.cut(name);
        this.place = place;
        this.limit = limit == null ? null : Limits.countable(limit);
        this.body = body;
    }

    @SuppressWarnings("NullAway") // It does not see that this producer's type argument is nullable.
    static Producer<@Nullable Object> withoutValue(Action action) {
        return step -> {
            action.run(step);
            return null;
        };
    }
}
