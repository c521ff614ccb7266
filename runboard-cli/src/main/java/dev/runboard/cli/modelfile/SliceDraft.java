package dev.runboard.cli.modelfile;

import static java.util.Objects.requireNonNull;

import dev.runboard.cli.tree.Item;
import dev.runboard.eventmodel.SliceKind;
import dev.runboard.eventmodel.document.Names;
import dev.runboard.eventmodel.document.Role;
import dev.runboard.eventmodel.document.SliceDocument;
import dev.runboard.eventmodel.document.TypeName;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers what a file says of a slice. A role that nothing is added to is one that the file says nothing about. */
final class SliceDraft {
    final Item origin;

    @Nullable
    SliceKind kind;

    @Nullable
    String chapter;

    @Nullable
    String description;

    private final String title;
    private final Map<Role, Map<String, String>> roles = new EnumMap<>(Role.class);
    private final Titles titles = new Titles();
    private final List<String> pending = new ArrayList<>();

    SliceDraft(String title, Item origin) {
        this.title = title;
        this.origin = origin;
    }

    String title() {
        return title;
    }

    void add(Role role, @Nullable String name) {
        if (name != null) {
            speakOf(role);
            requireNonNull(roles.get(role)).putIfAbsent(Names.key(name), name);
        }
    }

    /** From now on, having none in this role is something that the file says. */
    void speakOf(Role role) {
        roles.computeIfAbsent(role, first -> new LinkedHashMap<>());
    }

    boolean has(Role role, String name) {
        return roles.getOrDefault(role, Map.of()).containsKey(Names.key(name));
    }

    boolean has(Role role) {
        return !roles.getOrDefault(role, Map.of()).isEmpty();
    }

    void addPending(String specification) {
        pending.add(titles.claim(specification));
    }

    SliceDocument named(String name) {
        Map<Role, List<TypeName>> types = new EnumMap<>(Role.class);
        roles.forEach((role, names) ->
                types.put(role, names.values().stream().map(TypeName::named).toList()));
        return SliceDocument.of(name, kind, chapter, description, types, null, pending.isEmpty() ? null : pending);
    }
}
