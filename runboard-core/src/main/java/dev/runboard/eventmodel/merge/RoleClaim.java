package dev.runboard.eventmodel.merge;

import dev.runboard.eventmodel.SliceKind;
import dev.runboard.eventmodel.document.Role;
import dev.runboard.eventmodel.document.TypeName;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What one source says of one role of a slice.
 *
 * @param exhaustive it also says that there is nothing else
 * @param observed it comes from specifications, not from a document
 */
record RoleClaim(String source, List<TypeName> types, boolean exhaustive, boolean observed) {

    /**
     * Those of every source that says anything, by role.
     *
     * @param allBound no document names a specification that was never watched
     */
    static Map<Role, List<RoleClaim>> of(SliceSayings slice, Vocabulary model, boolean allBound) {
        Map<Role, List<RoleClaim>> claims = new EnumMap<>(Role.class);
        for (SliceSayings.Declared word : slice.declared) {
            for (Role role : Role.values()) {
                List<TypeName> types = word.slice().in(role);
                if (types != null) {
                    add(claims, role, new RoleClaim(word.source(), types, !word.partial(), false));
                }
            }
        }
        boolean sawAll = allBound && sawAll(slice);
        for (SliceSayings.Specified word : slice.specified) {
            Set<TypeName> commands = new LinkedHashSet<>();
            Set<TypeName> events = new LinkedHashSet<>();
            active(word)
                    .flatMap(specification -> specification.acts().stream())
                    .forEach(act -> Attribution.claim(
                            slice, model, act, (role, type) -> (role == Role.COMMAND ? commands : events).add(type)));
            String source = word.source();
            if (!commands.isEmpty()) {
                add(claims, Role.COMMAND, new RoleClaim(source, List.copyOf(commands), false, true));
            }
            if (!events.isEmpty() || (sawAll && active(word).findAny().isPresent())) {
                add(claims, Role.EMITS, new RoleClaim(source, List.copyOf(events), sawAll, true));
            }
        }
        return claims;
    }

    /** Whether an event that no specification saw can be said to be missing. */
    private static boolean sawAll(SliceSayings slice) {
        return slice.kind() != SliceKind.VIEW
                && slice.specified.stream().flatMap(RoleClaim::active).allMatch(Observed::whole)
                && slice.specified.stream()
                        .filter(word -> word.suite().seesEvents())
                        .flatMap(RoleClaim::active)
                        .flatMap(specification -> specification.acts().stream())
                        .anyMatch(act -> !act.isEmpty());
    }

    private static Stream<Observed> active(SliceSayings.Specified word) {
        return word.specifications().stream().filter(specification -> specification.pending() == null);
    }

    private static void add(Map<Role, List<RoleClaim>> claims, Role role, RoleClaim claim) {
        claims.computeIfAbsent(role, none -> new ArrayList<>(2)).add(claim);
    }
}
