package dev.runboard.catalog;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.catalog.Binder.Chosen;
import dev.runboard.masking.EventMasker;
import dev.runboard.scenario.ScenarioCollection;
import dev.runboard.scenario.defined.DefinedScenario;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.CollectionKind;
import dev.runboard.wire.ScenarioCase;
import dev.runboard.wire.StartRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a request into the tests that it asks for, or refuses all of it. */
final class Selector {
    private final Map<String, List<DefinedScenario>> byId;
    private final Groups groups;
    private final Allowlist allowlist;

    Selector(Map<String, List<DefinedScenario>> byId, Groups groups, Allowlist allowlist) {
        this.byId = byId;
        this.groups = groups;
        this.allowlist = allowlist;
    }

    Selection select(StartRequest wanted, EventMasker masker) {
        List<Group> asked = groupsOf(wanted, masker);
        List<ScenarioCase> cases = requireNonNullElse(wanted.cases(), List.of());
        boolean all = Boolean.TRUE.equals(wanted.all());
        List<DefinedScenario> allowed = byId.values().stream()
                .map(sameId -> sameId.get(0))
                .filter(scenario -> allowlist.allows(scenario.id()))
                .toList();

        List<Chosen> chosen = new ArrayList<>();
        wanted.scenarios().forEach(id -> chosen.add(new Chosen(runnable(id), true)));
        asked.forEach(group -> addMembers(group.allowed(allowlist), chosen));
        if (all) {
            addMembers(everything(allowed), chosen);
        }
        if (chosen.isEmpty() && cases.isEmpty()) {
            throw Refusal.ofField("scenarios", "\"scenarios\" is empty. Name at least one id from api/catalog.");
        }

        Binder binder = new Binder(masker);
        Map<String, String> given = requireNonNullElse(wanted.parameters(), Map.of());
        binder.add(chosen, wanted.variant(), given);
        for (ScenarioCase each : cases) {
            binder.add(
                    List.of(new Chosen(runnable(each.scenario()), true)),
                    each.variant(),
                    requireNonNullElse(each.parameters(), Map.of()));
        }

        List<DefinedScenario> tests = binder.tests();
        Group only = asked.size() == 1 && wanted.scenarios().isEmpty() && cases.isEmpty() && !all ? asked.get(0) : null;
        int possible =
                allowed.stream().mapToInt(scenario -> scenario.cases().size()).sum();
        return new Selection(
                tests,
                only == null ? label(tests, allowed) : only.label(allowlist),
                tests.size() < possible,
                Math.min(workers(wanted, only), tests.size()),
                wanted.variant(),
                only == null ? null : only.id(),
                binder.recorded(given),
                binder.secrets());
    }

    private List<Group> groupsOf(StartRequest wanted, EventMasker masker) {
        List<String> ids =
                new ArrayList<>(Stream.ofNullable(wanted.collection()).toList());
        requireNonNullElse(wanted.features(), List.<String>of())
                .forEach(name -> ids.add(Group.idOf(CollectionKind.FEATURE, name)));
        requireNonNullElse(wanted.tags(), List.<String>of())
                .forEach(name -> ids.add(Group.idOf(CollectionKind.TAG, name)));
        List<Group> found =
                ids.stream().distinct().map(id -> groups.find(id, masker::mask)).toList();
        for (Group group : found) {
            group.refusal(allowlist).ifPresent(refusal -> {
                throw refusal;
            });
        }
        return found;
    }

    /** If none is allowed it gives one that is not, so that the refusal names the setting. */
    private List<DefinedScenario> everything(List<DefinedScenario> allowed) {
        if (byId.isEmpty()) {
            throw new Refusal(
                    Kind.UNKNOWN, "The catalog has no scenarios. api/catalog lists what the application declares.");
        }
        return allowed.isEmpty() ? byId.values().iterator().next() : allowed;
    }

    private void addMembers(List<DefinedScenario> members, List<Chosen> chosen) {
        members.forEach(member -> chosen.add(new Chosen(runnable(member.id()), false)));
    }

    /** Refuses an id that is unknown, not allowed or ambiguous. Every scenario of a selection has come through here. */
    DefinedScenario runnable(String id) {
        List<DefinedScenario> sameId = byId.get(id);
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
            throw new Refusal(Kind.CONFLICT, Discovery.duplicate(sameId));
        }
        return sameId.get(0);
    }

    private static int workers(StartRequest wanted, @Nullable Group only) {
        int workers = requireNonNullElse(wanted.workers(), only == null ? 1 : only.workers());
        if (workers < 1 || workers > ScenarioCollection.MOST_WORKERS) {
            throw Refusal.ofField(
                    "workers",
                    "The number of workers must be from 1 to " + ScenarioCollection.MOST_WORKERS + ", not " + workers
                            + ".");
        }
        return wanted.debug() == null ? workers : 1;
    }

    private static String label(List<DefinedScenario> tests, List<DefinedScenario> allowed) {
        DefinedScenario first = tests.get(0);
        long chosen = tests.stream().map(DefinedScenario::id).distinct().count();
        if (chosen == 1) {
            return tests.size() == 1 ? first.testName() : first.name();
        }
        if (chosen == allowed.size()) {
            return "Run all";
        }
        Predicate<DefinedScenario> inFeature = scenario -> scenario.feature().equals(first.feature());
        boolean wholeFeature = tests.stream().allMatch(inFeature)
                && allowed.stream().filter(inFeature).count() == chosen;
        return wholeFeature ? "Feature " + first.feature() : chosen + " scenarios";
    }
}
