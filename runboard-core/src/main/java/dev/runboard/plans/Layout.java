package dev.runboard.plans;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a definition means in this application's catalog.
 *
 * @param stages a ladder's rungs, or the one stage of a grid
 * @param variants the named columns or climbers
 * @param faults all that would keep it from being saved today
 */
record Layout(List<Stage> stages, List<String> variants, List<Fault> faults) {

    /** What is wrong with one field of the definition. */
    record Fault(String field, String message) {}

    /**
     * Scenarios with one target.
     *
     * @param rung absent in a grid
     * @param problem why its tag or its collection gives no scenarios
     */
    record Stage(
            @Nullable String rung,
            int target,
            List<Member> members,
            @Nullable String problem) {}

    /**
     * A scenario of a stage.
     *
     * @param gone whether the catalog has lost it, so that it may have had more variants than are known
     * @param problem why it cannot run
     */
    record Member(
            String id,
            List<String> variants,
            boolean gone,
            @Nullable String problem) {

        /** Null stands for having no variants. */
        boolean has(@Nullable String variant) {
            return variant == null ? variants.isEmpty() : variants.contains(variant) || (gone && !variants.isEmpty());
        }
    }

    int cellsOf(Stage stage) {
        return stage.members().stream()
                .mapToInt(member -> member.has(null)
                        ? 1
                        : (int) variants.stream().filter(member::has).count())
                .sum();
    }
}
