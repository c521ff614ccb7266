package dev.runboard.eventmodel.merge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.runboard.eventmodel.document.Names;
import dev.runboard.eventmodel.view.Hotspot;
import dev.runboard.eventmodel.view.HotspotKind;
import dev.runboard.eventmodel.view.Specification;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A slice's specifications: those that bind themselves to it, those that documents name, and those still wanted. */
final class SliceSpecifications {
    private static final String NOT_WRITTEN = "Not written yet";

    private final Map<Proof, Set<String>> sources = new LinkedHashMap<>();
    private final Map<Proof, String> reasons = new HashMap<>();
    private final Map<String, List<Proof>> byIdentity = new HashMap<>();
    private final Map<String, List<Proof>> byTitle = new HashMap<>();

    SliceSpecifications(SliceSayings slice) {
        slice.specified.forEach(word -> word.specifications().forEach(seen -> addBound(word, seen)));
        for (SliceSayings.Declared word : slice.declared) {
            requireNonNullElse(word.slice().specifications(), List.<String>of()).forEach(id -> addNamed(word, id));
        }
        for (SliceSayings.Declared word : slice.declared) {
            requireNonNullElse(word.slice().pending(), List.<String>of()).forEach(title -> addWanted(word, title));
        }
    }

    private void addBound(SliceSayings.Specified word, Observed seen) {
        SuiteSource suite = word.suite();
        Proof proof = new Proof(
                seen.identity(), Proof.repositoryOf(suite.checkout()), suite.name(), seen.pending() != null, true);
        add(proof, word.source());
        if (seen.pending() != null) {
            reasons.put(proof, seen.pending());
        }
        Stream.of(seen.identity(), Proof.withoutRows(seen.identity()))
                .distinct()
                .forEach(id -> file(byIdentity, id, proof));
        Stream.of(seen.identity(), seen.name()).forEach(title -> file(byTitle, Names.key(title), proof));
    }

    private void addNamed(SliceSayings.Declared word, String identity) {
        List<Proof> known = byIdentity.getOrDefault(identity, List.of()).stream()
                .filter(proof -> proof.joins(word.checkout()))
                .toList();
        if (known.isEmpty()) {
            known = List.of(new Proof(identity, Proof.repositoryOf(word.checkout()), null, false, true));
            file(byTitle, Names.key(identity), known.get(0));
        }
        known.forEach(proof -> add(proof, word.source()));
    }

    /** A test that has the wanted title settles it. */
    private void addWanted(SliceSayings.Declared word, String title) {
        List<Proof> known = byTitle.get(Names.key(title));
        if (known == null) {
            known = List.of(new Proof(title, null, null, true, false));
            reasons.put(known.get(0), NOT_WRITTEN);
        }
        known.forEach(proof -> add(proof, word.source()));
    }

    private void add(Proof proof, String source) {
        sources.computeIfAbsent(proof, none -> new LinkedHashSet<>()).add(source);
    }

    private static void file(Map<String, List<Proof>> index, String key, Proof proof) {
        index.computeIfAbsent(key, none -> new ArrayList<>(1)).add(proof);
    }

    List<Proof> proofs() {
        return List.copyOf(sources.keySet());
    }

    boolean allBound() {
        return sources.keySet().stream().allMatch(proof -> proof.bound() || proof.pending());
    }

    /** Each identity once. It is pending only if it is so wherever it is known. */
    List<Specification> listed() {
        Map<String, List<Proof>> same = new LinkedHashMap<>();
        sources.keySet().forEach(proof -> file(same, proof.identity(), proof));
        List<Specification> listed = new ArrayList<>();
        same.forEach((identity, proofs) -> {
            boolean pending = proofs.stream().allMatch(Proof::pending);
            List<String> from = proofs.stream()
                    .flatMap(proof -> requireNonNull(sources.get(proof)).stream())
                    .distinct()
                    .toList();
            listed.add(new Specification(identity, pending, pending ? reasons.get(proofs.get(0)) : null, from));
        });
        return listed;
    }

    static Hotspot hotspot(Specification pending) {
        String text = NOT_WRITTEN.equals(pending.reason())
                ? "The specification \"" + pending.identity() + "\" is not written yet."
                : "The specification \"" + pending.identity() + "\" is switched off: " + pending.reason();
        return new Hotspot(HotspotKind.PENDING, text, null, List.of(), pending.identity());
    }
}
