package dev.runboard.eventmodel.declared;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.runboard.capture.Failures;
import dev.runboard.eventmodel.EventModel;
import dev.runboard.eventmodel.EventModelProvider;
import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.eventmodel.document.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts together what an application says of its Event Models. Each model gives a document of what is declared, by
 * builders and annotations alike, and a partial one of what is discovered. A part that throws costs only itself.
 */
public final class ApplicationModels {
    private static final String DECLARED = "application";
    private static final String DISCOVERED = "listeners";
    private static final int MOST_BROKEN_SERVICES = 10;

    private final Set<Description.Mistake> mistakes = new LinkedHashSet<>();
    private final Map<String, ModelDraft> declared = new LinkedHashMap<>();
    private final Map<String, ModelDraft> discovered = new LinkedHashMap<>();
    private final AnnotatedSlices annotations = new AnnotatedSlices(this::declared);

    private final List<String> failures = new ArrayList<>();

    private ApplicationModels() {}

    /**
     * Runs the host's code, and never throws.
     *
     * @param loader finds the providers in {@code META-INF/services}
     */
    public static Description describe(
            String application,
            List<Supplier<List<EventModelProvider>>> providers,
            Supplier<HostBeans> beans,
            ClassLoader loader) {
        var models = new ApplicationModels();
        List<EventModel> parts = models.gather(providers, loader);
        String own = ownName(application, parts);
        models.declared(own);
        models.discovered(own);
        parts.forEach(part -> models.declare(part, own));
        HostBeans found = requireNonNullElse(models.attempt("Looking through the beans", beans), HostBeans.NONE);
        models.readAnnotations(found.classes(), own);
        models.discover(found.listeners(), own);
        models.failures.forEach(models.declared(own)::mistake);
        return new Description(models.documents(), List.copyOf(models.mistakes));
    }

    private List<EventModel> gather(List<Supplier<List<EventModelProvider>>> lookUps, ClassLoader loader) {
        List<EventModelProvider> providers = new ArrayList<>();
        lookUps.forEach(lookUp -> attempt("Finding the application's models", () -> providers.addAll(lookUp.get())));
        Iterator<EventModelProvider> services =
                ServiceLoader.load(EventModelProvider.class, loader).iterator();
        // The loader goes on past a class that it cannot make, but would fail for ever on a file that it cannot read.
        for (int broken = 0; broken < MOST_BROKEN_SERVICES; ) {
            Boolean more = attempt(
                    "Creating a provider in META-INF/services",
                    () -> services.hasNext() && providers.add(services.next()));
            if (more == null) {
                broken++;
            } else if (!more) {
                break;
            }
        }
        List<EventModel> parts = new ArrayList<>();
        for (EventModelProvider provider : providers) {
            attempt(
                    "Asking a provider for its model",
                    () -> parts.add(requireNonNull(provider.eventModel(), "The model is null.")));
        }
        return parts;
    }

    /** An application whose builders all name one model means that one wherever it names none. */
    private static String ownName(String application, List<EventModel> parts) {
        List<String> names =
                parts.stream().map(part -> nameOf(part, application)).toList();
        return names.stream().map(Names::key).distinct().count() == 1 ? names.get(0) : application;
    }

    private static String nameOf(EventModel part, String fallback) {
        String name = part.name();
        return name == null || name.isBlank() ? fallback : name.strip();
    }

    private void declare(EventModel part, String own) {
        ModelDraft model = declared(nameOf(part, own));
        if (part.name() != null && part.name().isBlank()) {
            model.mistake("EventModel.named was given no name. Give it one, or use EventModel.of.");
        }
        attempt("The declaration of \"" + model.name + "\"", () -> {
            requireNonNull(part.declaration(), "It is null. Pass model -> { … }.")
                    .accept(new DeclaredModel(model));
            return model;
        });
    }

    private void readAnnotations(Collection<Class<?>> beans, String own) {
        for (ModelDraft model : List.copyOf(declared.values())) {
            List<Class<?>> named =
                    model.slices().stream().flatMap(SliceDraft::classes).toList();
            model.annotated.forEach(type -> read(type, model));
            named.forEach(type -> read(type, model));
        }
        beans.stream().sorted(Comparator.comparing(Class::getName)).forEach(type -> read(type, declared(own)));
        annotations.nameHandlers();
    }

    private void read(Class<?> type, ModelDraft home) {
        attempt("Reading the annotations of " + type.getName(), () -> {
            annotations.read(type, home);
            return type;
        });
    }

    private void discover(Collection<HostBeans.Listener> listeners, String own) {
        var slices = new DiscoveredSlices(
                declared.values().stream()
                        .flatMap(model -> model.slices().stream())
                        .toList(),
                annotations);
        listeners.stream()
                .filter(listener ->
                        declared.values().stream().noneMatch(model -> model.ignored.contains(listener.owner())))
                .sorted(Comparator.comparing(HostBeans.Listener::toString))
                .forEach(listener ->
                        attempt("Reading a listener of " + listener.owner().getName(), () -> {
                            slices.add(listener, own, this::discovered);
                            return listener;
                        }));
    }

    private List<ModelDocument> documents() {
        return declared.values().stream()
                .flatMap(model -> Stream.of(
                        model.toDocument(DECLARED, false),
                        discovered(model.name).toDocument(DISCOVERED, true)))
                .filter(document -> !document.slices().isEmpty())
                .toList();
    }

    private ModelDraft declared(String name) {
        return declared.computeIfAbsent(Names.key(name), absent -> new ModelDraft(name, mistakes::add));
    }

    private ModelDraft discovered(String name) {
        return discovered.computeIfAbsent(Names.key(name), absent -> new ModelDraft(name, mistakes::add));
    }

    private <T> @Nullable T attempt(String what, Supplier<T> work) {
        try {
            return work.get();
        } catch (Throwable thrown) {
            failures.add("The Event Model is incomplete. " + what + " threw " + Failures.headline(thrown));
            return null;
        }
    }
}
