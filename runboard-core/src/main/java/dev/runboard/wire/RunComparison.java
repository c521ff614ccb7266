package dev.runboard.wire;

import dev.runboard.model.RunSummary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What differs between two runs.
 *
 * @param base absent if none was asked for, and the head is the first run of its branch
 * @param otherBranch a run to compare such a first run with
 * @param lookedBack the runs before the base that gave results which it lacks
 * @param notes what a reader must know to judge the rest
 * @param causeChanged how many of those still failing have another error
 * @param slowerRule in words
 * @param sections all of them, in order, each with its first tests
 */
public record RunComparison(
        RunSummary head,
        @Nullable RunSummary base,
        @Nullable RunSummary otherBranch,
        List<String> lookedBack,
        List<String> notes,
        int causeChanged,
        String slowerRule,
        List<ComparedPage> sections,
        CausePage causes) {}
