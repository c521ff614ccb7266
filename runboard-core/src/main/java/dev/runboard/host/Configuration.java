package dev.runboard.host;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A host's own configuration, asked for keys such as {@code runboard.path}. It may throw for a value it cannot resolve. */
@FunctionalInterface
public interface Configuration {
    /** Null if the key is not set. */
    @Nullable
    String text(String key);

    /** The keys that are set. Only schedules, collections and other boards, whose keys hold a name of the user's, are found through it. */
    default Collection<String> keys() {
        return List.of();
    }

    /**
     * Null if the key is not set. A host with layers of configuration gives the whole list of the layer that wins,
     * even an empty one, since a profile must be able to take an entry away.
     */
    default @Nullable List<String> list(String key) {
        String joined = text(key);
        return joined == null ? null : List.of(joined.split(",", -1));
    }
}
