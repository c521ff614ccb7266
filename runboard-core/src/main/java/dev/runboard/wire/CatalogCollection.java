package dev.runboard.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Scenarios that can be run together.
 *
 * @param id its name, or {@code feature:Name} or {@code tag:name}
 * @param workers how many run at once, unless the request says otherwise
 * @param members catalog ids, allowed or not
 * @param allowed how many of the members may run here; the others are left out of its runs
 * @param unmatched the patterns, features and tags of its declaration that pick nothing
 * @param problem why it cannot run
 */
public record CatalogCollection(
        String id,
        CollectionKind kind,
        String name,
        @Nullable String description,
        int workers,
        List<String> members,
        int allowed,
        List<String> unmatched,
        @Nullable String problem) {}
