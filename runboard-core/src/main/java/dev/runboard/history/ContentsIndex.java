package dev.runboard.history;

import dev.runboard.model.RunContents.Member;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The runs by scenario and variant. A run's contents lie apart from its summary, so they are added when first needed. */
final class ContentsIndex {
    private final Postings<Member> members = new Postings<>();
    private final Postings<String> scenarios = new Postings<>();
    private final Postings<String> variants = new Postings<>();
    private final BitSet wanted = new BitSet();
    private final BitSet known = new BitSet();

    void expect(int slot) {
        wanted.set(slot);
    }

    IntStream wanted() {
        return wanted.stream();
    }

    void add(int slot, List<Member> contents) {
        forget(slot);
        known.set(slot);
        Set<String> itsScenarios = new HashSet<>();
        Set<String> itsVariants = new HashSet<>();
        for (Member member : new LinkedHashSet<>(contents)) {
            if (itsScenarios.add(member.scenario())) {
                scenarios.add(member.scenario(), slot);
            }
            if (member.variant() != null) {
                members.add(member, slot);
                if (itsVariants.add(member.variant())) {
                    variants.add(member.variant(), slot);
                }
            }
        }
    }

    void forget(int slot) {
        wanted.clear(slot);
        if (known.get(slot)) {
            known.clear(slot);
            members.removeFromAll(slot);
            scenarios.removeFromAll(slot);
            variants.removeFromAll(slot);
        }
    }

    /** Given both, the scenario must have run in that variant. */
    void addTo(BitSet target, @Nullable String scenario, @Nullable String variant) {
        if (scenario == null) {
            variants.addTo(target, variant);
        } else if (variant == null) {
            scenarios.addTo(target, scenario);
        } else {
            members.addTo(target, new Member(scenario, variant));
        }
    }

    /** The runs in which the lower-case word is part of a scenario or a variant. */
    void addHaving(BitSet target, String word) {
        for (Postings<String> postings : List.of(scenarios, variants)) {
            postings.values().stream()
                    .filter(value -> value.toLowerCase(Locale.ROOT).contains(word))
                    .forEach(value -> postings.addTo(target, value));
        }
    }

    Set<String> values(Facet facet) {
        return facet == Facet.SCENARIO ? scenarios.values() : facet == Facet.VARIANT ? variants.values() : Set.of();
    }
}
