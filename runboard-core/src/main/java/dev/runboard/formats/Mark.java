package dev.runboard.formats;

import org.jspecify.annotations.Nullable;

/**
 * Labels an exported entry that its format has no word for. Other tools see a test that did not pass; Runboard's
 * importers see the label, and so the counts survive the round trip.
 */
public enum Mark {
    NO_RESULT("runboard.noResult"),
    /** A failure outside any test. */
    FAULT("runboard.fault"),
    CANCELLED_RUN("runboard.cancelledRun"),
    /** The run was live, orphaned or inconclusive. */
    NO_VERDICT("runboard.noVerdict");

    private final String label;

    Mark(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public static @Nullable Mark labelled(@Nullable String label) {
        if (label != null) {
            for (Mark mark : values()) {
                if (mark.label.equals(label)) {
                    return mark;
                }
            }
        }
        return null;
    }
}
