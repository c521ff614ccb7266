package dev.runboard.eventmodel.merge;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.eventmodel.SliceKind;
import dev.runboard.eventmodel.document.Role;
import dev.runboard.eventmodel.document.SliceDocument;
import dev.runboard.eventmodel.document.TypeName;
import dev.runboard.model.Checkout;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that the sources say of one slice, the weightiest source first. */
final class SliceSayings {
    /** One document's word. */
    record Declared(String source, @Nullable Checkout checkout, boolean partial, SliceDocument slice) {}

    /** One suite's specifications. */
    record Specified(String source, SuiteSource suite, List<Observed> specifications) {}

    final String name;
    final List<Declared> declared = new ArrayList<>(2);
    final List<Specified> specified = new ArrayList<>(1);
    private final Map<Role, TypeSet> types = new EnumMap<>(Role.class);

    SliceSayings(String name) {
        this.name = name;
    }

    /** The first that a document gives. */
    <T> @Nullable T first(Function<SliceDocument, @Nullable T> property) {
        for (Declared word : declared) {
            T value = property.apply(word.slice());
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    @Nullable
    SliceKind kind() {
        return first(SliceDocument::kind);
    }

    /** Whether it sends commands that other slices may handle. */
    boolean sendsCommands() {
        return sendsCommands(kind());
    }

    static boolean sendsCommands(@Nullable SliceKind kind) {
        return kind == SliceKind.AUTOMATION || kind == SliceKind.TRANSLATION;
    }

    List<TypeName> named(Role role) {
        return declared.stream()
                .flatMap(word -> requireNonNullElse(word.slice().in(role), List.<TypeName>of()).stream())
                .toList();
    }

    /** Call it only once every document has been added. */
    boolean declares(Role role, TypeName type) {
        return types.computeIfAbsent(role, any -> TypeSet.of(named(role))).has(type);
    }

    List<String> sources() {
        return Stream.concat(
                        declared.stream().map(Declared::source),
                        specified.stream().map(Specified::source))
                .distinct()
                .toList();
    }
}
