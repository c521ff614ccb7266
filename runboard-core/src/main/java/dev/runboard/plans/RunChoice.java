package dev.runboard.plans;

import org.jspecify.annotations.Nullable;

/**
 * Which of a plan's runs to list. What is absent leaves none out.
 *
 * @param variant also keeps the scenarios that have no variants, which a ladder's climbers share
 */
public record RunChoice(
        @Nullable String rung,
        @Nullable String scenario,
        @Nullable String variant,
        boolean unreviewedOnly) {
    static final RunChoice UNREVIEWED = new RunChoice(null, null, null, true);

    boolean covers(CellKey cell) {
        return (rung == null || rung.equals(cell.rung()))
                && (scenario == null || scenario.equals(cell.scenario()))
                && (variant == null
                        || variant.equals(cell.variant())
                        || (cell.variant() == null && cell.rung() != null));
    }
}
