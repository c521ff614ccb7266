package dev.runboard.eventmodel.document;

import com.fasterxml.jackson.annotation.JsonCreator;
import org.jspecify.annotations.Nullable;

/**
 * The name of a command, an event or anything else in a slice. In JSON a bare string will do for one with no full name.
 *
 * @param fullName with its package, only where the source really knows it
 */
public record TypeName(String name, @Nullable String fullName) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static TypeName named(String name) {
        return new TypeName(name, null);
    }

    public static TypeName of(Class<?> type) {
        String simple = type.getSimpleName();
        return new TypeName(simple.isEmpty() ? type.getName() : simple, type.getName());
    }
}
