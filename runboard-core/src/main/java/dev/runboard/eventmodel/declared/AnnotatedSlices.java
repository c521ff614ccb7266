package dev.runboard.eventmodel.declared;

import dev.runboard.capture.Frameworks;
import dev.runboard.eventmodel.Slice;
import dev.runboard.eventmodel.SliceKind;
import dev.runboard.eventmodel.document.Role;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds what {@link Slice} annotations say to the drafts. */
final class AnnotatedSlices {
    /** Reflection gives methods in no fixed order, and the columns must not move between two starts. */
    private static final Comparator<Method> BY_NAME =
            Comparator.comparing(Method::getName).thenComparing(Method::toString);

    private record Mark(
            SliceDraft slice, Class<?> owner, @Nullable String method) {}

    private final Function<String, ModelDraft> models;
    private final Set<Class<?>> seen = new HashSet<>();
    private final List<Mark> marks = new ArrayList<>();

    AnnotatedSlices(Function<String, ModelDraft> models) {
        this.models = models;
    }

    /** Reads the class, what it extends and what it implements. An annotation that names no model is of {@code home}. */
    void read(Class<?> owner, ModelDraft home) {
        if (!seen.add(owner)) {
            return;
        }
        for (Class<?> type : lineage(owner).distinct().toList()) {
            for (Slice slice : type.getDeclaredAnnotationsByType(Slice.class)) {
                marks.add(new Mark(add(slice, home), owner, null));
            }
            for (Method method : methodsOf(type)) {
                for (Slice slice : method.getDeclaredAnnotationsByType(Slice.class)) {
                    marks.add(new Mark(add(slice, home), owner, method.getName()));
                }
            }
        }
    }

    /** Comes last, since a later annotation may be the one that makes a slice a view. */
    void nameHandlers() {
        marks.forEach(mark -> mark.slice().handledBy(mark.owner()));
    }

    /** The slices that the listening method itself is annotated with. */
    List<SliceDraft> on(HostBeans.Listener listener) {
        return marks.stream()
                .filter(mark -> mark.owner().equals(listener.owner())
                        && mark.method() != null
                        && mark.method().equals(listener.method()))
                .map(Mark::slice)
                .toList();
    }

    private static Stream<Class<?>> lineage(@Nullable Class<?> type) {
        if (type == null || Frameworks.own(type)) {
            return Stream.empty();
        }
        Stream<Class<?>> above = Stream.concat(
                lineage(type.getSuperclass()),
                Arrays.stream(type.getInterfaces()).flatMap(AnnotatedSlices::lineage));
        return Stream.concat(Stream.of(type), above);
    }

    private static List<Method> methodsOf(Class<?> type) {
        try {
            return Arrays.stream(type.getDeclaredMethods())
                    .filter(method -> method.getDeclaredAnnotations().length > 0)
                    .sorted(BY_NAME)
                    .toList();
        } catch (NoClassDefFoundError optionalDependency) {
            return List.of();
        }
    }

    private SliceDraft add(Slice said, ModelDraft home) {
        ModelDraft model =
                said.model().isBlank() ? home : models.apply(said.model().strip());
        SliceDraft slice = model.slice(said.value());
        slice.place(null, said.chapter().isEmpty() ? null : model.chapter(said.chapter()));
        for (SliceKind kind : said.kind()) {
            slice.place(kind, null);
        }
        slice.describe(said.description());
        slice.pending(said.pending());
        addAny(slice, Role.TRIGGER, said.trigger());
        addAny(slice, Role.COMMAND, said.command());
        addAny(slice, Role.AGGREGATE, said.aggregate());
        addAny(slice, Role.EMITS, said.emits());
        addAny(slice, Role.CONSUMES, said.consumes());
        addAny(slice, Role.READ_MODEL, said.readModel());
        addAny(slice, Role.EXTERNAL_SYSTEM, said.externalSystem());
        addAny(slice, Role.ERROR, said.error());
        return slice;
    }

    private static void addAny(SliceDraft slice, Role role, Object[] parts) {
        if (parts.length > 0) {
            slice.add(role, parts);
        }
    }
}
