package dev.runboard.wire;

import dev.runboard.model.Required;
import org.jspecify.annotations.Nullable;

/** A token that was pasted into the sign-in page, and the name that its holder goes by. */
public record SignIn(String token, @Nullable String name) {
    public SignIn {
        Required.field("token", token);
    }
}
