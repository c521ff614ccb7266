package dev.runboard.wire;

import dev.runboard.access.Right;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who the caller is to this application.
 *
 * @param csrfHeader with {@code csrfToken}, what the host wants on every request that changes something
 */
public record Session(
        String application,
        String environment,
        @Nullable String user,
        List<Right> rights,
        @Nullable String csrfHeader,
        @Nullable String csrfToken) {}
