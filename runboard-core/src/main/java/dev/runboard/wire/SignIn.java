package dev.runboard.wire;

import dev.runboard.model.Required;

/** A token that was pasted into the sign-in page. */
public record SignIn(String token) {
    public SignIn {
        Required.field("token", token);
    }
}
