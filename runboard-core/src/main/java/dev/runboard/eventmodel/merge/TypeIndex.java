package dev.runboard.eventmodel.merge;

import dev.runboard.eventmodel.document.TypeName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds what was filed under a type that is the same as a given one, as {@link TypeSet} decides that. */
final class TypeIndex<T> {
    private final Map<String, List<T>> byMark = new HashMap<>();

    void add(TypeName type, T value) {
        TypeSet.marksOf(type)
                .forEach(mark ->
                        byMark.computeIfAbsent(mark, none -> new ArrayList<>(1)).add(value));
    }

    List<T> under(String mark) {
        return byMark.getOrDefault(mark, List.of());
    }

    boolean has(TypeName type) {
        return TypeSet.matchesOf(type).stream().anyMatch(byMark::containsKey);
    }

    Stream<T> find(TypeName type) {
        return TypeSet.matchesOf(type).stream().flatMap(mark -> under(mark).stream());
    }
}
