package dev.runboard.eventmodel.view;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A test that is bound to a slice.
 *
 * @param identity the test's, or only a title if it is not written yet
 * @param pending it is not written yet, or switched off
 * @param reason why it is pending
 */
public record Specification(
        String identity, boolean pending, @Nullable String reason, List<String> sources) {}
