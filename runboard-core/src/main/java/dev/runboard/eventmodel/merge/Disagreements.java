package dev.runboard.eventmodel.merge;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.eventmodel.SliceKind;
import dev.runboard.eventmodel.document.Names;
import dev.runboard.eventmodel.document.Role;
import dev.runboard.eventmodel.document.TypeName;
import dev.runboard.eventmodel.view.Hotspot;
import dev.runboard.eventmodel.view.Hotspot.Claim;
import dev.runboard.eventmodel.view.HotspotKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds where two sources describe a slice differently. */
final class Disagreements {
    private static final int NAMES_IN_A_SENTENCE = 5;

    private Disagreements() {}

    static List<Hotspot> of(SliceSayings slice, Map<Role, List<RoleClaim>> claims) {
        List<Hotspot> found = new ArrayList<>();
        aboutKind(slice).ifPresent(found::add);
        claims.forEach((role, ofRole) -> {
            // A trigger is free text: "Teller screen" and "POST /accounts" can both be right.
            if (role != Role.TRIGGER && ofRole.size() > 1) {
                about(role, ofRole).ifPresent(found::add);
            }
        });
        return found;
    }

    private static Optional<Hotspot> aboutKind(SliceSayings slice) {
        List<Claim> claims = new ArrayList<>();
        for (SliceSayings.Declared word : slice.declared) {
            SliceKind kind = word.slice().kind();
            if (kind != null) {
                claims.add(new Claim(word.source(), List.of(kind.toString()), List.of(kind.toString())));
            }
        }
        if (claims.stream().map(Claim::names).distinct().count() < 2) {
            return Optional.empty();
        }
        String text = claims.stream()
                .map(claim -> claim.source() + " says " + claim.names().get(0))
                .collect(Collectors.joining("; ", "Sources disagree about the kind of slice: ", "."));
        return Optional.of(new Hotspot(HotspotKind.DISAGREEMENT, text, null, claims, null));
    }

    private static Optional<Hotspot> about(Role role, List<RoleClaim> said) {
        List<TypeSet> bounds = bounds(said);
        List<TypeName> all =
                said.stream().flatMap(claim -> claim.types().stream()).toList();
        Set<TypeName> disputed = all.stream()
                .distinct()
                .filter(type -> bounds.stream().anyMatch(bound -> !bound.has(type)))
                .collect(Collectors.toSet());
        if (disputed.isEmpty()) {
            return Optional.empty();
        }
        Function<TypeName, String> label = labels(all);
        List<Claim> claims = new ArrayList<>();
        List<String> sentences = new ArrayList<>();
        for (RoleClaim claim : said) {
            List<String> names = claim.types().stream().map(label).toList();
            List<String> own =
                    claim.types().stream().filter(disputed::contains).map(label).toList();
            if (claim.exhaustive() || !own.isEmpty()) {
                claims.add(new Claim(claim.source(), names, own));
                sentences.add(claim.source() + (claim.observed() ? " saw " : " says ") + listed(names));
            }
        }
        String text = "Sources disagree about " + subject(role) + ": " + String.join("; ", sentences) + ".";
        return Optional.of(new Hotspot(HotspotKind.DISAGREEMENT, text, role, claims, null));
    }

    /** The lists that claim to hold everything. Suites each see a part, so only their sum is one. */
    private static List<TypeSet> bounds(List<RoleClaim> said) {
        List<TypeSet> bounds = new ArrayList<>();
        said.stream()
                .filter(claim -> claim.exhaustive() && !claim.observed())
                .forEach(claim -> bounds.add(TypeSet.of(claim.types())));
        if (said.stream().anyMatch(claim -> claim.exhaustive() && claim.observed())) {
            bounds.add(TypeSet.of(said.stream()
                    .filter(RoleClaim::observed)
                    .flatMap(claim -> claim.types().stream())
                    .toList()));
        }
        return bounds;
    }

    /** Namesakes from different packages go by their full names, or the claims would read alike. */
    private static Function<TypeName, String> labels(List<TypeName> all) {
        Map<String, Set<String>> fullNames = new HashMap<>();
        all.stream()
                .filter(type -> type.fullName() != null)
                .forEach(type -> fullNames
                        .computeIfAbsent(Names.key(type.name()), none -> new HashSet<>())
                        .add(TypeSet.matchesOf(type).get(0)));
        return type -> fullNames.getOrDefault(Names.key(type.name()), Set.of()).size() > 1
                ? requireNonNullElse(type.fullName(), type.name())
                : type.name();
    }

    private static String listed(List<String> names) {
        if (names.size() > NAMES_IN_A_SENTENCE) {
            return String.join(", ", names.subList(0, NAMES_IN_A_SENTENCE)) + " and "
                    + (names.size() - NAMES_IN_A_SENTENCE) + " more";
        }
        return names.isEmpty() ? "none" : String.join(", ", names);
    }

    private static String subject(Role role) {
        return switch (role) {
            case EMITS -> "the events that it emits";
            case CONSUMES -> "the events that it consumes";
            case READ_MODEL -> "its read models";
            case EXTERNAL_SYSTEM -> "its external systems";
            default -> "its " + role.field();
        };
    }
}
