package dev.runboard.eventmodel.merge;

import dev.runboard.eventmodel.SliceKind;
import dev.runboard.eventmodel.document.Role;
import dev.runboard.eventmodel.document.TypeName;
import dev.runboard.model.BoundTest.Seen;
import dev.runboard.model.TouchKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Picks a slice's own commands and events out of what one of its specifications touched. The rest is set-up, or a
 * cascade into other slices. In doubt it claims nothing, as a false alarm costs more than a missed one.
 */
final class Attribution {
    private enum Following {
        NO_COMMAND,
        OWN_COMMAND,
        OTHER_COMMAND
    }

    private final SliceSayings slice;
    private final Vocabulary model;
    private final BiConsumer<Role, TypeName> claim;
    private final List<TypeName> earlier = new ArrayList<>();
    private final TypeSet adopted = new TypeSet();
    private final boolean sendsDeclared;
    private Following following = Following.NO_COMMAND;
    private @Nullable TypeName lastCommand;
    private boolean claimed;

    private Attribution(SliceSayings slice, Vocabulary model, List<Seen> act, BiConsumer<Role, TypeName> claim) {
        this.slice = slice;
        this.model = model;
        this.claim = claim;
        sendsDeclared = act.stream().anyMatch(seen -> slice.declares(Role.COMMAND, typeOf(seen)));
    }

    static void claim(SliceSayings slice, Vocabulary model, List<Seen> act, BiConsumer<Role, TypeName> claim) {
        // What a view's specification does is only there to give the view something to show.
        if (slice.kind() != SliceKind.VIEW) {
            act.forEach(new Attribution(slice, model, act, claim)::take);
        }
    }

    private static TypeName typeOf(Seen seen) {
        return new TypeName(seen.name(), seen.fullName());
    }

    private void take(Seen seen) {
        TypeName type = typeOf(seen);
        boolean command = model.kindOf(type, seen.kind()) == TouchKind.COMMAND;
        if (command ? takeCommand(type) : ownsEvent(type)) {
            claimed = true;
            claim.accept(command ? Role.COMMAND : Role.EMITS, type);
        }
        if (!command) {
            earlier.add(type);
        }
    }

    private boolean takeCommand(TypeName type) {
        if (!sendsDeclared && !claimed && !model.commands.has(type)) {
            adopted.add(type);
        }
        boolean own = slice.declares(Role.COMMAND, type) || adopted.has(type);
        boolean handledElsewhere =
                slice.sendsCommands() && model.commands.find(type).anyMatch(other -> !other.sendsCommands());
        following = own && !handledElsewhere ? Following.OWN_COMMAND : Following.OTHER_COMMAND;
        lastCommand = type;
        return own;
    }

    private boolean ownsEvent(TypeName type) {
        if (slice.declares(Role.EMITS, type)) {
            // A handler may go on emitting once a cascade has returned.
            return following != Following.OTHER_COMMAND || !emittedForOtherCommand(type);
        }
        if (slice.declares(Role.CONSUMES, type)) {
            return false;
        }
        return switch (following) {
            case OWN_COMMAND -> model.emitters.find(type).noneMatch(this::reactsToEarlier);
            case NO_COMMAND -> !sendsDeclared && !model.emitters.has(type);
            case OTHER_COMMAND -> false;
        };
    }

    private boolean emittedForOtherCommand(TypeName event) {
        return lastCommand != null
                && !slice.declares(Role.COMMAND, lastCommand)
                && model.commands.find(lastCommand).anyMatch(other -> other.declares(Role.EMITS, event));
    }

    private boolean reactsToEarlier(SliceSayings other) {
        return earlier.stream().anyMatch(event -> other.declares(Role.CONSUMES, event));
    }
}
