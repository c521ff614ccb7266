package dev.runboard.eventmodel.declared;

import dev.runboard.capture.Frameworks;
import dev.runboard.eventmodel.declared.HostBeans.Listener;
import dev.runboard.eventmodel.document.Role;
import dev.runboard.eventmodel.document.TypeName;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides where in the models the host's event listeners belong. */
final class DiscoveredSlices {
    private final List<SliceDraft> declared;
    private final AnnotatedSlices annotations;

    DiscoveredSlices(List<SliceDraft> declared, AnnotatedSlices annotations) {
        this.declared = declared;
        this.annotations = annotations;
    }

    /** @param found gives the draft, by a model's name, that takes what is discovered */
    void add(Listener listener, String ownModel, Function<String, ModelDraft> found) {
        List<Class<?>> events = ofApplication(listener.consumes());
        if (Frameworks.own(listener.owner()) || events.isEmpty()) {
            return;
        }
        List<SliceDraft> homes = homesOf(listener, events);
        for (SliceDraft home : homes) {
            fill(found.apply(home.model.name).slice(home.name), listener, home);
        }
        if (homes.isEmpty()) {
            String heard = events.stream().map(DiscoveredSlices::nameOf).collect(Collectors.joining(", "));
            SliceDraft own = found.apply(ownModel).slice(nameOf(listener.owner()) + " on " + heard);
            own.add(Role.HANDLER, Part.of(listener.owner()));
            fill(own, listener, new SliceDraft(own.model, own.name));
        }
    }

    private List<SliceDraft> homesOf(Listener listener, List<Class<?>> events) {
        List<SliceDraft> marked = annotations.on(listener);
        if (!marked.isEmpty()) {
            return marked;
        }
        List<SliceDraft> naming = declared.stream()
                .filter(slice ->
                        slice.names(Role.HANDLER, listener.owner()) || slice.names(Role.PROJECTION, listener.owner()))
                .toList();
        if (naming.size() <= 1) {
            return naming;
        }
        // A class that serves several slices does not listen for them all.
        return naming.stream()
                .filter(slice -> events.stream()
                        .anyMatch(
                                event -> !among(slice.in(Role.CONSUMES), event).isEmpty()))
                .toList();
    }

    private static void fill(SliceDraft slice, Listener listener, SliceDraft home) {
        fill(slice, Role.CONSUMES, listener.consumes(), home);
        fill(slice, Role.EMITS, listener.emits(), home);
    }

    /** A supertype stands for those of its events that the slice declares, or else for all that it is known to have. */
    private static void fill(SliceDraft slice, Role role, List<Class<?>> types, SliceDraft home) {
        for (Class<?> type : ofApplication(types)) {
            List<Part> meant = among(home.in(role), type);
            (meant.isEmpty() ? kindsOf(type).map(Part::of).toList() : meant).forEach(part -> slice.add(role, part));
        }
    }

    private static List<Part> among(List<Part> parts, Class<?> type) {
        List<Part> known =
                Stream.concat(Stream.of(type), kindsOf(type)).map(Part::of).toList();
        return parts.stream()
                .filter(part ->
                        part.type() == null ? known.stream().anyMatch(part::is) : type.isAssignableFrom(part.type()))
                .toList();
    }

    private static Stream<Class<?>> kindsOf(Class<?> type) {
        if (!type.isSealed() || type.isEnum()) {
            return Stream.of(type);
        }
        Stream<Class<?>> below = Arrays.stream(type.getPermittedSubclasses()).flatMap(DiscoveredSlices::kindsOf);
        return Modifier.isAbstract(type.getModifiers()) ? below : Stream.concat(Stream.of(type), below);
    }

    private static List<Class<?>> ofApplication(List<Class<?>> types) {
        return types.stream().filter(type -> !Frameworks.own(type)).toList();
    }

    private static String nameOf(Class<?> type) {
        return TypeName.of(type).name();
    }
}
