package dev.runboard.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What changed after a cursor, in a run's outline or in one test's detail. While {@code more} is set, an entity may
 * name another that is still to come.
 *
 * @param test the test whose detail this is; absent for the outline
 * @param cursor what to pass as {@code after} next
 * @param reset the viewer must drop what it holds first, because the answer starts from nothing
 * @param more another page is waiting
 * @param removed ids of entities that are gone
 */
public record Changes(
        RunSummary summary,
        @Nullable Long test,
        long cursor,
        boolean reset,
        boolean more,
        List<Entity> entities,
        List<Long> removed) {}
