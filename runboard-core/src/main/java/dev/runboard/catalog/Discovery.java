package dev.runboard.catalog;

import dev.runboard.capture.Failures;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioCollection;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.defined.DefinedScenario;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Asks the host's providers, and those that {@link ServiceLoader} finds. One that throws costs only its own scenarios. */
final class Discovery {
    private final Map<String, List<DefinedScenario>> byId = new LinkedHashMap<>();
    private final List<String> problems = new CopyOnWriteArrayList<>();
    private final List<ScenarioCollection> collections = new CopyOnWriteArrayList<>();
    private final HostCall call;
    private volatile boolean ready;
    private volatile String doing = "Starting";

    Discovery(Supplier<List<ScenarioProvider>> providers, ClassLoader hostLoader, Function<Runnable, HostCall> caller) {
        call = caller.apply(() -> {
            attempt("Finding the scenario providers", () -> providers.get().forEach(this::addFrom));
            attempt(
                    "Finding the scenario providers in META-INF/services",
                    () -> ServiceLoader.load(ScenarioProvider.class, hostLoader).stream()
                            .forEach(found ->
                                    attempt("Creating " + found.type().getName(), () -> addFrom(found.get()))));
            ready = true;
        });
    }

    private void addFrom(ScenarioProvider provider) {
        String name = provider.getClass().getName().replaceFirst("\\$\\$Lambda.*", "");
        attempt("Listing the collections of " + name, () -> collections.addAll(List.copyOf(provider.collections())));
        attempt("Listing the scenarios of " + name, () -> {
            for (Scenario given : provider.scenarios()) {
                DefinedScenario scenario = DefinedScenario.of(given);
                List<DefinedScenario> sameId = byId.computeIfAbsent(scenario.id(), id -> new ArrayList<>(1));
                if (!sameId.contains(scenario)) {
                    sameId.add(scenario);
                }
            }
        });
    }

    private void attempt(String what, Runnable work) {
        doing = what;
        try {
            work.run();
        } catch (Throwable thrown) {
            problems.add(what + " threw " + Failures.headline(thrown));
        }
    }

    /** More than one scenario under an id is a mistake, which the catalog reports. */
    Map<String, List<DefinedScenario>> byId() {
        if (!ready && !call.await()) {
            throw new Refusal(
                    Kind.UNAVAILABLE,
                    "The catalog is not ready. " + doing
                            + " has not returned; a provider should only list scenarios, and leave all work to their steps.");
        }
        return byId;
    }

    /** Complete once {@link #byId()} has returned. */
    List<ScenarioCollection> collections() {
        return collections;
    }

    static String duplicate(List<DefinedScenario> sameId) {
        String places = sameId.stream()
                .map(DefinedScenario::source)
                .filter(Objects::nonNull)
                .map(place -> place.file() + ":" + place.line())
                .collect(Collectors.joining(" and "));
        return "Duplicate catalog id \"" + sameId.get(0).id() + "\": " + sameId.size() + " scenarios have it"
                + (places.isEmpty() ? "" : ", at " + places) + ". Give each a feature and name of its own.";
    }

    boolean await() {
        return call.await();
    }

    boolean isReady() {
        return ready;
    }

    List<String> problems() {
        return problems;
    }

    void interrupt() {
        call.interrupt();
    }
}
