package dev.runboard.eventmodel.view;

import dev.runboard.eventmodel.document.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something in a slice that needs a decision.
 *
 * @param text the matter in one sentence
 * @param role what the sources disagree about; absent if it is the slice's kind
 * @param claims what each of them says
 * @param specification the one that is pending
 */
public record Hotspot(
        HotspotKind kind,
        String text,
        @Nullable Role role,
        List<Claim> claims,
        @Nullable String specification) {
    /**
     * One source's side of a disagreement.
     *
     * @param disputed those of its names that another source does not have
     */
    public record Claim(String source, List<String> names, List<String> disputed) {}
}
