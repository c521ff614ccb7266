package dev.runboard.plans;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.runboard.capture.Text;
import dev.runboard.catalog.Catalog;
import dev.runboard.plans.Layout.Fault;
import dev.runboard.plans.Layout.Member;
import dev.runboard.plans.Layout.Stage;
import dev.runboard.plans.view.PlanDefinition;
import dev.runboard.plans.view.RungDefinition;
import dev.runboard.scenario.defined.DefinedScenario;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.StartRequest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks a definition up in the catalog. It refuses while the catalog is not ready. */
record Layouts(Catalog catalog) {
    private static final int MOST_CELLS = 500;
    private static final int MOST_RUNS = 5000;
    private static final int MOST_QUOTED = 80;

    /** Refuses a definition of which any part could not run now. */
    void check(PlanDefinition definition) {
        Layout layout = of(definition, Set.of());
        if (!layout.faults().isEmpty()) {
            Fault fault = layout.faults().get(0);
            throw Refusal.ofField(fault.field(), fault.message());
        }
        boolean ladder = definition.rungs() != null;
        int cells = layout.stages().stream().mapToInt(layout::cellsOf).sum();
        if (cells > MOST_CELLS) {
            throw Refusal.ofField(
                    ladder ? "rungs" : "scenarios",
                    "That makes " + cells + " cells, and a plan can have " + MOST_CELLS
                            + ". Choose fewer scenarios or variants, or make two plans.");
        }
        int runs = layout.stages().stream()
                .mapToInt(stage -> layout.cellsOf(stage) * stage.target())
                .sum();
        if (runs > MOST_RUNS) {
            throw Refusal.ofField(
                    ladder ? "rungs" : "target",
                    "That makes " + runs + " runs, and a plan can have " + MOST_RUNS + ". Lower the target.");
        }
    }

    /** {@code tried} are the cells that have runs, from which a scenario that is gone takes its variants. */
    Layout of(PlanDefinition definition, Set<CellKey> tried) {
        catalog.requireReady();
        List<Fault> faults = new ArrayList<>();
        List<Stage> stages = new ArrayList<>();
        List<RungDefinition> rungs = definition.rungs();
        if (rungs == null) {
            stages.add(stage(null, Definitions.ownChoice(definition), "", tried, faults));
        } else {
            rungs.forEach(rung -> stages.add(stage(rung.name(), rung, "rungs." + stages.size() + ".", tried, faults)));
        }
        List<String> offered = stages.stream()
                .flatMap(stage -> stage.members().stream())
                .flatMap(member -> member.variants().stream())
                .distinct()
                .toList();
        List<String> variants = requireNonNullElse(definition.variants(), offered);
        variants.stream()
                .filter(variant -> !offered.contains(variant))
                .forEach(variant -> faults.add(new Fault(
                        "variants",
                        "None of the scenarios has a variant \"" + Text.cut(variant, MOST_QUOTED) + "\". They have "
                                + (offered.isEmpty() ? "none" : String.join(", ", offered)) + ".")));
        return new Layout(stages, variants, faults);
    }

    private Stage stage(
            @Nullable String rung, RungDefinition choice, String field, Set<CellKey> tried, List<Fault> faults) {
        Map<String, Member> members = new LinkedHashMap<>();
        for (String id : requireNonNullElse(choice.scenarios(), List.<String>of())) {
            Member member = member(id, tried);
            members.put(id, member);
            if (member.problem() != null) {
                faults.add(new Fault(field + "scenarios", member.problem()));
            }
        }
        Map<String, String> groups = new LinkedHashMap<>();
        if (choice.tag() != null) {
            groups.put("tag", "tag:" + choice.tag());
        }
        if (choice.collection() != null) {
            groups.put("collection", choice.collection());
        }
        String problem = null;
        for (Map.Entry<String, String> group : groups.entrySet()) {
            try {
                membersOf(group.getValue()).forEach(member -> members.putIfAbsent(member.id(), member));
            } catch (Refusal e) {
                problem = String.valueOf(e.getMessage());
                faults.add(new Fault(field + group.getKey(), problem));
            }
        }
        return new Stage(rung, requireNonNull(choice.target()), List.copyOf(members.values()), problem);
    }

    /** Those that could give no result are left out. */
    private List<Member> membersOf(String collection) {
        List<Member> members =
                catalog.select(StartRequest.of(List.of()).collection(collection).build()).scenarios().stream()
                        .map(DefinedScenario::id)
                        .distinct()
                        .map(id -> member(id, Set.of()))
                        .toList();
        List<Member> able =
                members.stream().filter(member -> member.problem() == null).toList();
        if (able.isEmpty()) {
            throw new Refusal(
                    Refusal.Kind.INVALID,
                    "No scenario of \"" + collection + "\" can run in a plan. "
                            + members.get(0).problem());
        }
        return able;
    }

    private Member member(String id, Set<CellKey> tried) {
        List<DefinedScenario> cases = catalog.casesOf(id);
        Stream<@Nullable String> variants = cases.isEmpty()
                ? tried.stream().filter(cell -> cell.scenario().equals(id)).map(CellKey::variant)
                : cases.stream().map(DefinedScenario::variant);
        return new Member(
                id,
                variants.flatMap(Stream::ofNullable).distinct().toList(),
                cases.isEmpty(),
                catalog.whyNotRunnable(id).or(() -> whyNoResult(cases.get(0))).orElse(null));
    }

    private static Optional<String> whyNoResult(DefinedScenario scenario) {
        String subject = "The scenario \"" + scenario.id() + "\" ";
        if (scenario.browserModule() != null) {
            return Optional.of(subject + "runs inside the console's page, and a plan launches runs with no page open."
                    + " Choose a server scenario, which may drive a browser of its own.");
        }
        return Optional.ofNullable(scenario.skipReason())
                .map(reason ->
                        subject + "is skipped, so it would give no result. Leave it out, or remove its withSkip.");
    }
}
