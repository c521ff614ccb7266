package dev.runboard.reducer;

import dev.runboard.model.Entity;
import org.jspecify.annotations.Nullable;

/** The mutable form of an entity. The record is built only when somebody asks, so reducing allocates little. */
abstract class Node {
    final long id;

    /** Where {@link ChangeIndex} last put it, or -1. */
    int slot = -1;

    Node(long id) {
        this.id = id;
    }

    /** Null once it has been removed. */
    abstract @Nullable Entity entity();
}
