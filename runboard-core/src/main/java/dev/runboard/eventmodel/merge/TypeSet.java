package dev.runboard.eventmodel.merge;

import dev.runboard.eventmodel.document.Names;
import dev.runboard.eventmodel.document.TypeName;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Types that are the same by full name where both have one, and otherwise by name. */
final class TypeSet {
    private final Set<String> marks = new HashSet<>();

    static TypeSet of(Collection<TypeName> types) {
        TypeSet set = new TypeSet();
        types.forEach(set::add);
        return set;
    }

    /** What a type is filed under. */
    static List<String> marksOf(TypeName type) {
        String key = Names.key(type.name());
        return List.of("any " + key, type.fullName() == null ? "bare " + key : full(type.fullName()));
    }

    /** Where the types that are the same as this one are filed. None of them is under two of these. */
    static List<String> matchesOf(TypeName type) {
        String key = Names.key(type.name());
        return type.fullName() == null ? List.of("any " + key) : List.of(full(type.fullName()), "bare " + key);
    }

    /** A nested class is written with a dollar sign or a dot, depending on who writes. */
    private static String full(String fullName) {
        return "full " + fullName.replace('$', '.');
    }

    void add(TypeName type) {
        marks.addAll(marksOf(type));
    }

    boolean has(TypeName type) {
        return !marks.isEmpty() && matchesOf(type).stream().anyMatch(marks::contains);
    }
}
