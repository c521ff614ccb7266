package dev.runboard.eventmodel.declared;

import dev.runboard.eventmodel.SliceKind;
import dev.runboard.eventmodel.document.Role;
import dev.runboard.eventmodel.document.SliceDocument;
import dev.runboard.eventmodel.document.TypeName;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that the application has said of one slice so far. */
final class SliceDraft {
    final String name;
    final ModelDraft model;

    private final Map<Role, List<Part>> roles = new EnumMap<>(Role.class);
    private final Set<String> specifications = new LinkedHashSet<>();
    private final Set<String> pending = new LinkedHashSet<>();
    private @Nullable SliceKind kind;
    private @Nullable String chapter;
    private @Nullable String description;

    SliceDraft(ModelDraft model, String name) {
        this.model = model;
        this.name = name;
    }

    void place(@Nullable SliceKind newKind, @Nullable String newChapter) {
        kind = first("kinds", kind, newKind);
        chapter = first("chapters", chapter, newChapter);
    }

    void describe(@Nullable String text) {
        if (description == null && text != null && !text.isBlank()) {
            description = text.strip();
        }
    }

    void specifiedBy(String @Nullable [] identities) {
        addTexts("a specification", identities, specifications);
    }

    void pending(String @Nullable [] titles) {
        addTexts("a pending specification", titles, pending);
    }

    void add(Role role, Object @Nullable [] parts) {
        if (parts != null && parts.length == 0) {
            roles.putIfAbsent(role, new ArrayList<>());
        }
        for (Object part : parts == null ? new Object[1] : parts) {
            if (part instanceof Class<?> type) {
                add(role, Part.of(type));
            } else if (part instanceof String text && !text.isBlank()) {
                add(role, new Part(TypeName.named(text.strip()), null));
            } else {
                String given = part == null
                        ? "null"
                        : part instanceof String
                                ? "a blank name"
                                : "a " + part.getClass().getName();
                mistake("was given " + given + " for \"" + label(role).replace('_', ' ')
                        + "\". Give a class or a name.");
            }
        }
    }

    void add(Role role, Part part) {
        List<Part> parts = roles.computeIfAbsent(role, absent -> new ArrayList<>());
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i).is(part)) {
                if (part.type() != null) {
                    parts.set(i, part);
                }
                return;
            }
        }
        parts.add(part);
    }

    /** Gives an annotated class its role, unless the slice has given it one. */
    void handledBy(Class<?> type) {
        Role role = names(Role.PROJECTION, type) || (kind == SliceKind.VIEW && !names(Role.HANDLER, type))
                ? Role.PROJECTION
                : Role.HANDLER;
        add(role, Part.of(type));
    }

    List<Part> in(Role role) {
        return roles.getOrDefault(role, List.of());
    }

    boolean names(Role role, Class<?> type) {
        return in(role).stream().anyMatch(Part.of(type)::is);
    }

    Stream<Class<?>> classes() {
        return roles.values().stream().flatMap(List::stream).<Class<?>>mapMulti((part, classes) -> {
            if (part.type() != null) {
                classes.accept(part.type());
            }
        });
    }

    SliceDocument toDocument() {
        Map<Role, List<TypeName>> names = new EnumMap<>(Role.class);
        roles.forEach(
                (role, parts) -> names.put(role, parts.stream().map(Part::name).toList()));
        return SliceDocument.of(
                name,
                kind,
                chapter,
                description,
                names,
                specifications.isEmpty() ? null : List.copyOf(specifications),
                pending.isEmpty() ? null : List.copyOf(pending));
    }

    private void addTexts(String what, String @Nullable [] texts, Set<String> all) {
        for (String text : texts == null ? new String[1] : texts) {
            if (text == null || text.isBlank()) {
                mistake("has " + what + " with no name. Give it one.");
            } else {
                all.add(text.strip());
            }
        }
    }

    private <T> @Nullable T first(String what, @Nullable T known, @Nullable T next) {
        if (known != null && next != null && !known.equals(next)) {
            mistake("is given two " + what + ", \"" + label(known) + "\" and \"" + label(next)
                    + "\". The first stands; remove one.");
        }
        return known == null ? next : known;
    }

    private static String label(Object value) {
        return value instanceof Enum<?> constant ? constant.name().toLowerCase(Locale.ROOT) : value.toString();
    }

    private void mistake(String what) {
        model.mistake("The slice \"" + name + "\" " + what);
    }
}
