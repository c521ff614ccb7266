package dev.runboard.eventmodel.merge;

import dev.runboard.eventmodel.document.Role;
import dev.runboard.eventmodel.document.TypeName;
import dev.runboard.model.TouchKind;
import java.util.Collection;
import java.util.stream.Stream;

/** What the documents declare, across all slices. */
public final class Vocabulary {
    final TypeIndex<SliceSayings> commands = new TypeIndex<>();
    final TypeIndex<SliceSayings> emitters = new TypeIndex<>();
    private final TypeSet all = new TypeSet();

    Vocabulary(Collection<SliceSayings> slices) {
        for (SliceSayings slice : slices) {
            slice.named(Role.COMMAND).forEach(type -> commands.add(type, slice));
            slice.named(Role.EMITS).forEach(type -> emitters.add(type, slice));
            Stream.of(Role.values()).flatMap(role -> slice.named(role).stream()).forEach(all::add);
        }
    }

    public boolean declares(TypeName type) {
        return all.has(type);
    }

    /** A command that travels as an application event is a command all the same. */
    public TouchKind kindOf(TypeName type, TouchKind recorded) {
        return commands.has(type) && !emitters.has(type) ? TouchKind.COMMAND : recorded;
    }
}
