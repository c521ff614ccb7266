package dev.runboard.eventmodel.document;

import dev.runboard.eventmodel.SliceKind;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One source's word on one slice. An absent list says nothing about its role; an empty one says that there is none.
 *
 * @param specifications the identities of the tests that prove it
 * @param pending the titles of specifications that are wanted but not written
 */
public record SliceDocument(
        String name,
        @Nullable SliceKind kind,
        @Nullable String chapter,
        @Nullable String description,
        @Nullable List<TypeName> triggers,
        @Nullable List<TypeName> commands,
        @Nullable List<TypeName> handlers,
        @Nullable List<TypeName> aggregates,
        @Nullable List<TypeName> emits,
        @Nullable List<TypeName> consumes,
        @Nullable List<TypeName> projections,
        @Nullable List<TypeName> readModels,
        @Nullable List<TypeName> externalSystems,
        @Nullable List<TypeName> errors,
        @Nullable List<String> specifications,
        @Nullable List<String> pending) {

    /** A role that the map lacks is one that the source says nothing about. */
    public static SliceDocument of(
            String name,
            @Nullable SliceKind kind,
            @Nullable String chapter,
            @Nullable String description,
            Map<Role, List<TypeName>> roles,
            @Nullable List<String> specifications,
            @Nullable List<String> pending) {
        return new SliceDocument(
                name,
                kind,
                chapter,
                description,
                roles.get(Role.TRIGGER),
                roles.get(Role.COMMAND),
                roles.get(Role.HANDLER),
                roles.get(Role.AGGREGATE),
                roles.get(Role.EMITS),
                roles.get(Role.CONSUMES),
                roles.get(Role.PROJECTION),
                roles.get(Role.READ_MODEL),
                roles.get(Role.EXTERNAL_SYSTEM),
                roles.get(Role.ERROR),
                specifications,
                pending);
    }

    public @Nullable List<TypeName> in(Role role) {
        return switch (role) {
            case TRIGGER -> triggers;
            case COMMAND -> commands;
            case HANDLER -> handlers;
            case AGGREGATE -> aggregates;
            case EMITS -> emits;
            case CONSUMES -> consumes;
            case PROJECTION -> projections;
            case READ_MODEL -> readModels;
            case EXTERNAL_SYSTEM -> externalSystems;
            case ERROR -> errors;
        };
    }
}
