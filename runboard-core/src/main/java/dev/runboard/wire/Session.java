package dev.runboard.wire;

import dev.runboard.host.Right;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who the caller is to this application.
 *
 * @param standalone the board is no application's guest, and has no scenarios of its own
 * @param csrfHeader with {@code csrfToken}, what the host wants on every request that changes something
 * @param boards the team's other boards, if any are set
 */
public record Session(
        String application,
        String environment,
        boolean standalone,
        @Nullable String user,
        List<Right> rights,
        @Nullable String csrfHeader,
        @Nullable String csrfToken,
        @Nullable List<BoardLink> boards) {}
