package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/**
 * What started a run.
 *
 * @param via the kind of starter, such as "page", "api", "maven", "gradle", "ide" or "import"
 * @param label what was asked for, such as "Run all" or a scenario's name
 * @param user who asked, where the host knows
 */
public record Origin(String via, String label, @Nullable String user) {
    public Origin {
        Required.field("via", via);
        Required.field("label", label);
    }
}
