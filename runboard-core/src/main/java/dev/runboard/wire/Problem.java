package dev.runboard.wire;

import org.jspecify.annotations.Nullable;

/**
 * An error, sent as {@code application/problem+json}.
 *
 * @param detail the cause and the remedy
 * @param signIn "token" where pasting the token would let the caller in, "host" where the host's own sign-in would
 * @param field the field of the request that was refused, such as "parameters.amount"
 */
public record Problem(
        String title,
        int status,
        String detail,
        @Nullable String signIn,
        @Nullable String field) {}
