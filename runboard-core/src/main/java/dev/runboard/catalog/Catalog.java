package dev.runboard.catalog;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.masking.EventMasker;
import dev.runboard.masking.Masking;
import dev.runboard.model.Host;
import dev.runboard.model.PlannedStep;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.CatalogEntry;
import dev.runboard.wire.CatalogListing;
import dev.runboard.wire.StartRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The scenarios that an application declares, by id. A request can name these and nothing else. */
public final class Catalog implements AutoCloseable {
    private static final int MOST_LISTED_STEPS = 200;
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Discovery discovery;
    private final Previews previews;
    private final Allowlist allowlist;
    private final Masking masking;

    /** Begins to ask the providers, and returns at once. */
    public Catalog(
            Supplier<List<ScenarioProvider>> providers, ClassLoader hostLoader, Allowlist allowlist, Masking masking) {
        this.allowlist = allowlist;
        this.masking = masking;
        Daemons threads = new Daemons("catalog", hostLoader);
        Function<Runnable, HostCall> caller = work -> new HostCall(threads, PATIENCE, work);
        discovery = new Discovery(providers, hostLoader, caller);
        previews = new Previews(caller);
    }

    public CatalogListing listing() {
        previews.refresh(scenarios().toList());
        EventMasker masker = masking.newMasker();
        return new CatalogListing(
                discovery.byId().values().stream()
                        .map(sameId -> entry(sameId, masker))
                        .toList(),
                discovery.problems().stream().map(masker::mask).toList());
    }

    /** Whether the providers have all returned. */
    public boolean isReady() {
        return discovery.isReady();
    }

    /** Waits for the providers, but only in the catalog's first seconds. */
    public void awaitReady() {
        discovery.await();
    }

    /** The scenarios that specify a slice. */
    public List<Scenario> bound() {
        return scenarios().filter(scenario -> !scenario.slices().isEmpty()).toList();
    }

    /** How many ids it has. */
    public int size() {
        return discovery.byId().size();
    }

    public boolean has(String id) {
        return isReady() && discovery.byId().containsKey(id);
    }

    /** What a request to run this id would be told. */
    public Optional<String> whyNotRunnable(String id) {
        try {
            runnable(id);
            return Optional.empty();
        } catch (Refusal e) {
            return Optional.ofNullable(e.getMessage());
        }
    }

    private Stream<Scenario> scenarios() {
        return discovery.byId().values().stream().map(sameId -> sameId.get(0));
    }

    private CatalogEntry entry(List<Scenario> sameId, EventMasker masker) {
        Scenario scenario = sameId.get(0);
        List<PlannedStep> planned = previews.stepsOf(scenario);
        List<PlannedStep> steps = planned.stream()
                .limit(MOST_LISTED_STEPS)
                .map(step -> new PlannedStep(
                        step.depth(), step.kind(), step.keyword(), masker.mask(step.name()), step.source()))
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
                sameId.size() > 1 ? duplicate(sameId) : mask(previews.problemOf(scenario), masker),
                mask(scenario.skipReason(), masker),
                scenario.retries(),
                scenario.source(),
                steps,
                planned.size() - steps.size());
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
        List<Scenario> allowed =
                scenarios().filter(scenario -> allowlist.allows(scenario.id())).toList();
        return new Selection(chosen, label(chosen, allowed), chosen.size() < allowed.size(), 1, null, null, null);
    }

    /** The same for all that a request asks for: by id, by feature, or everything that is allowed. */
    public Selection select(StartRequest wanted) {
        List<String> ids = new ArrayList<>(wanted.scenarios());
        for (String feature : requireNonNullElse(wanted.features(), List.<String>of())) {
            ids.addAll(allowedAmong(
                    scenarios().filter(scenario -> scenario.feature().equals(feature)), "feature \"" + feature + "\""));
        }
        if (Boolean.TRUE.equals(wanted.all())) {
            ids.addAll(allowedAmong(scenarios(), "scenarios"));
        }
        return select(ids);
    }

    /** If none is allowed it gives them all, so that the refusal names the setting. */
    private List<String> allowedAmong(Stream<Scenario> scenarios, String what) {
        List<String> ids = scenarios.map(Scenario::id).toList();
        if (ids.isEmpty()) {
            throw new Refusal(
                    Kind.UNKNOWN, "The catalog has no " + what + ". api/catalog lists what the application declares.");
        }
        List<String> allowed = ids.stream().filter(allowlist::allows).toList();
        return allowed.isEmpty() ? ids : allowed;
    }

    private Scenario runnable(String id) {
        List<Scenario> sameId = discovery.byId().get(id);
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

    private String label(List<Scenario> chosen, List<Scenario> allowed) {
        Scenario first = chosen.get(0);
        if (chosen.size() == 1) {
            return first.name();
        }
        if (chosen.size() == allowed.size()) {
            return "Run all";
        }
        Predicate<Scenario> inFeature = scenario -> scenario.feature().equals(first.feature());
        boolean wholeFeature = chosen.stream().allMatch(inFeature)
                && allowed.stream().filter(inFeature).count() == chosen.size();
        return wholeFeature ? "Feature " + first.feature() : chosen.size() + " scenarios";
    }

    @Override
    public void close() {
        discovery.interrupt();
        previews.interrupt();
    }
}
