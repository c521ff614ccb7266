package dev.runboard.wire;

import dev.runboard.model.Required;
import org.jspecify.annotations.Nullable;

/**
 * What a compiler, or Maven reading a POM, objects to.
 *
 * @param file from the top of the checkout, with forward slashes
 * @param message may have several lines
 */
public record BuildError(
        @Nullable String file,
        @Nullable Integer line,
        @Nullable Integer column,
        String message) {
    public BuildError {
        Required.field("message", message);
    }
}
