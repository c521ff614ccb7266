package dev.runboard.eventmodel.declared;

import dev.runboard.eventmodel.document.Names;
import dev.runboard.eventmodel.document.TypeName;
import org.jspecify.annotations.Nullable;

/**
 * Something in a slice.
 *
 * @param type absent where only a name was given
 */
record Part(TypeName name, @Nullable Class<?> type) {
    static Part of(Class<?> type) {
        return new Part(TypeName.of(type), type);
    }

    /** A plain name stands for any class that is called so. */
    boolean is(Part other) {
        return (type != null && other.type != null)
                ? type.equals(other.type)
                : Names.key(name.name()).equals(Names.key(other.name.name()));
    }
}
