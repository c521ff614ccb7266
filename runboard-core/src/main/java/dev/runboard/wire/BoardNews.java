package dev.runboard.wire;

import dev.runboard.model.Changes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a page's poll.
 *
 * @param board absent if the viewer has it already
 * @param boardTag what to pass as {@code board} next
 * @param changes to be applied in this order
 * @param holds whether the server holds a poll until there is news. If not, the viewer has to rest between polls.
 */
public record BoardNews(@Nullable Board board, String boardTag, List<Changes> changes, boolean holds) {}
