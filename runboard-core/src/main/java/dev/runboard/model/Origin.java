package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/**
 * What started a run.
 *
 * @param via the kind of starter, such as "page", "api", "maven", "gradle", "ide" or "import"
 * @param label what was asked for, such as "Run all" or a scenario's name
 * @param user who asked, where the host knows
 * @param importedAt when a board imported it; it is listed and retained by that, however old its results
 * @param plan present if a plan or a ladder launched it
 */
public record Origin(
        String via,
        String label,
        @Nullable String user,
        @Nullable Long importedAt,
        @Nullable PlanRef plan) {
    public Origin {
        Required.field("via", via);
        Required.field("label", label);
    }

    public Origin(String via, String label, @Nullable String user) {
        this(via, label, user, null, null);
    }

    public Origin(String via, String label, @Nullable String user, @Nullable Long importedAt) {
        this(via, label, user, importedAt, null);
    }
}
