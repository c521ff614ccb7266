package dev.runboard.catalog;

import dev.runboard.capture.Failures;
import dev.runboard.engine.Plan;
import dev.runboard.masking.EventMasker;
import dev.runboard.masking.Masking;
import dev.runboard.model.Host;
import dev.runboard.model.PlannedStep;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.CatalogEntry;
import dev.runboard.wire.CatalogListing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The scenarios that an application declares, by id. A request can name these and nothing else. */
public final class Catalog {
    private static final int MOST_LISTED_STEPS = 200;

    private final Map<String, List<Scenario>> byId = new LinkedHashMap<>();
    private final List<String> problems = new ArrayList<>();
    private final Allowlist allowlist;
    private final Masking masking;
    private @Nullable CatalogListing listing;

    /** Asks the providers, and those that {@link ServiceLoader} finds. One that throws costs only its own scenarios. */
    public Catalog(
            Supplier<List<ScenarioProvider>> providers, ClassLoader hostLoader, Allowlist allowlist, Masking masking) {
        this.allowlist = allowlist;
        this.masking = masking;
        attempt("Finding the scenario providers", () -> providers.get().forEach(this::addFrom));
        attempt(
                "Finding the scenario providers in META-INF/services",
                () -> ServiceLoader.load(ScenarioProvider.class, hostLoader).stream()
                        .forEach(found -> attempt("Creating " + found.type().getName(), () -> addFrom(found.get()))));
    }

    private void addFrom(ScenarioProvider provider) {
        attempt("Listing the scenarios of " + provider.getClass().getName().replaceFirst("\\$\\$Lambda.*", ""), () -> {
            for (Scenario scenario : provider.scenarios()) {
                List<Scenario> sameId = byId.computeIfAbsent(scenario.id(), id -> new ArrayList<>(1));
                if (!sameId.contains(scenario)) {
                    sameId.add(scenario);
                }
            }
        });
    }

    private void attempt(String what, Runnable work) {
        try {
            work.run();
        } catch (Throwable thrown) {
            String problem = masking.newMasker().mask(what + " threw " + Failures.headline(thrown));
            problems.add(problem);
            Notices.LOG.log(System.Logger.Level.WARNING, problem);
        }
    }

    public synchronized CatalogListing listing() {
        if (listing == null) {
            EventMasker masker = masking.newMasker();
            listing = new CatalogListing(
                    byId.values().stream().map(sameId -> entry(sameId, masker)).toList(), List.copyOf(problems));
        }
        return listing;
    }

    private CatalogEntry entry(List<Scenario> sameId, EventMasker masker) {
        Scenario scenario = sameId.get(0);
        Plan plan = Plan.of(scenario);
        List<PlannedStep> steps = plan.steps().stream()
                .limit(MOST_LISTED_STEPS)
                .map(step -> new PlannedStep(step.depth(), step.kind(), step.keyword(), masker.mask(step.name())))
                .toList();
        boolean allowed = allowlist.allows(scenario.id());
        return new CatalogEntry(
                scenario.id(),
                scenario.feature(),
                scenario.name(),
                mask(scenario.description(), masker),
                scenario.tags(),
                scenario.browserModule() == null ? Host.SERVER : Host.BROWSER,
                allowed,
                allowed ? null : allowlist.settingFor(scenario.id()),
                sameId.size() > 1 ? duplicate(sameId) : mask(plan.problem(), masker),
                mask(scenario.skipReason(), masker),
                scenario.retries(),
                scenario.source(),
                steps,
                plan.steps().size() - steps.size());
    }

    private static @Nullable String mask(@Nullable String text, EventMasker masker) {
        return text == null ? null : masker.mask(text);
    }

    private static String duplicate(List<Scenario> sameId) {
        String places = sameId.stream()
                .map(Scenario::source)
                .filter(Objects::nonNull)
                .map(place -> place.file() + ":" + place.line())
                .collect(Collectors.joining(" and "));
        return "Duplicate catalog id \"" + sameId.get(0).id() + "\": " + sameId.size() + " scenarios have it"
                + (places.isEmpty() ? "" : ", at " + places) + ". Give each a feature and name of its own.";
    }

    /** The scenarios with these ids, each once. Refuses all of them if one is unknown, not allowed or ambiguous. */
    public Selection select(List<String> ids) {
        if (ids.isEmpty()) {
            throw new Refusal(Kind.INVALID, "\"scenarios\" is empty. Name at least one id from api/catalog.");
        }
        List<Scenario> chosen = ids.stream().distinct().map(this::runnable).toList();
        return new Selection(chosen, label(chosen));
    }

    private Scenario runnable(String id) {
        List<Scenario> sameId = byId.get(id);
        if (sameId == null) {
            throw new Refusal(
                    Kind.UNKNOWN,
                    "The catalog has no scenario \"" + id + "\". An id is Feature/Scenario; api/catalog lists them.");
        }
        if (!allowlist.allows(id)) {
            throw new Refusal(
                    Kind.NOT_ALLOWED,
                    "The scenario \"" + id + "\" is not allowed to run here. To allow it, set "
                            + allowlist.settingFor(id));
        }
        if (sameId.size() > 1) {
            throw new Refusal(Kind.CONFLICT, duplicate(sameId));
        }
        return sameId.get(0);
    }

    private String label(List<Scenario> chosen) {
        Scenario first = chosen.get(0);
        if (chosen.size() == 1) {
            return first.name();
        }
        List<Scenario> allowed = byId.values().stream()
                .map(sameId -> sameId.get(0))
                .filter(scenario -> allowlist.allows(scenario.id()))
                .toList();
        if (chosen.size() == allowed.size()) {
            return "Run all";
        }
        Predicate<Scenario> inFeature = scenario -> scenario.feature().equals(first.feature());
        boolean wholeFeature = chosen.stream().allMatch(inFeature)
                && allowed.stream().filter(inFeature).count() == chosen.size();
        return wholeFeature ? "Feature " + first.feature() : chosen.size() + " scenarios";
    }
}
