package dev.runboard.reducer;

import dev.runboard.model.Entity;
import org.jspecify.annotations.Nullable;

/** An entity that is only ever replaced whole, or removed. */
final class FixedNode extends Node {
    private @Nullable Entity entity;

    FixedNode(Entity entity) {
        super(entity.id());
        this.entity = entity;
    }

    void replace(@Nullable Entity newer) {
        entity = newer;
    }

    @Override
    @Nullable
    Entity entity() {
        return entity;
    }
}
