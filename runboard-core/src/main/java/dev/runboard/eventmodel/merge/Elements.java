package dev.runboard.eventmodel.merge;

import dev.runboard.eventmodel.document.Role;
import dev.runboard.eventmodel.document.TypeName;
import dev.runboard.eventmodel.view.SliceElement;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The cards of a slice: each type once in each role, with the sources that name it. */
final class Elements {
    private static final class Card {
        TypeName type;
        final Set<String> sources = new LinkedHashSet<>();

        Card(TypeName type) {
            this.type = type;
        }
    }

    private Elements() {}

    static List<SliceElement> of(Map<Role, List<RoleClaim>> claims) {
        List<SliceElement> elements = new ArrayList<>();
        claims.forEach((role, ofRole) -> cards(ofRole)
                .forEach(card -> elements.add(
                        new SliceElement(role, card.type.name(), card.type.fullName(), List.copyOf(card.sources)))));
        return List.copyOf(elements);
    }

    private static List<Card> cards(List<RoleClaim> claims) {
        List<Card> cards = new ArrayList<>();
        TypeIndex<Card> index = new TypeIndex<>();
        for (RoleClaim claim : claims) {
            for (TypeName type : claim.types()) {
                // A card stays filed as bare after it has learnt its full name.
                List<Card> same = index.find(type)
                        .filter(card -> TypeSet.of(List.of(card.type)).has(type))
                        .toList();
                if (same.isEmpty()) {
                    same = List.of(new Card(type));
                    cards.addAll(same);
                    index.add(type, same.get(0));
                }
                for (Card card : same) {
                    card.sources.add(claim.source());
                    if (card.type.fullName() == null && type.fullName() != null) {
                        card.type = new TypeName(card.type.name(), type.fullName());
                        index.add(card.type, card);
                    }
                }
            }
        }
        return cards;
    }
}
