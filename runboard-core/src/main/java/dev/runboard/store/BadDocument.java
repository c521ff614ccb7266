package dev.runboard.store;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One document cannot be used. The message completes a sentence that begins with {@link Documents#where}. */
public final class BadDocument extends IOException {
    private static final long serialVersionUID = 1;

    public BadDocument(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
