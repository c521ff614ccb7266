package dev.runboard.scenario.defined;

import dev.runboard.model.SourcePointer;
import dev.runboard.scenario.Declaration;
import dev.runboard.scenario.Scenario;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A scenario's settings. They are changed only before a {@link Scenario} takes them. */
final class Draft {
    String feature = "";
    String name = "";
    Declaration declaration = steps -> {};
    List<String> tags = List.of();
    List<SliceBinding> slices = List.of();
    Signature signature = Signature.NONE;
    boolean alone;
    int retries;
    Duration timeout = Scenario.DEFAULT_TIMEOUT;
    Duration cleanupTimeout = Scenario.DEFAULT_CLEANUP_TIMEOUT;

    @Nullable
    String description;

    @Nullable
    String skipReason;

    @Nullable
    SourcePointer source;

    @Nullable
    String problem;

    @Nullable
    BrowserModule module;

    @Nullable
    Arguments arguments;

    Draft copy() {
        var copy = new Draft();
        copy.module = module;
        copy.feature = feature;
        copy.name = name;
        copy.declaration = declaration;
        copy.tags = tags;
        copy.slices = slices;
        copy.signature = signature;
        copy.arguments = arguments;
        copy.alone = alone;
        copy.retries = retries;
        copy.timeout = timeout;
        copy.cleanupTimeout = cleanupTimeout;
        copy.description = description;
        copy.skipReason = skipReason;
        copy.source = source;
        copy.problem = problem;
        return copy;
    }

    String named(String what, @Nullable String text) {
        if (text == null || text.isBlank()) {
            refuse("The scenario's " + what + " is " + (text == null ? "null" : "blank") + ". Give it some text.");
            return "(no " + what + ")";
        }
        return text;
    }

    Duration positive(String option, @Nullable Duration limit) {
        if (limit == null || limit.isNegative() || limit.isZero()) {
            refuse(option + "(" + limit + ") is not a time limit. Give a duration above zero.");
            return Scenario.DEFAULT_TIMEOUT;
        }
        return limit;
    }

    void refuse(String why) {
        if (problem == null) {
            problem = why;
        }
    }
}
