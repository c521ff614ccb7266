package dev.runboard.catalog;

import dev.runboard.capture.Text;
import dev.runboard.scenario.ScenarioCollection;
import dev.runboard.scenario.defined.DefinedScenario;
import dev.runboard.settings.DeclaredCollection;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.CollectionKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every collection by its id: those that are declared, then one for each feature, then one for each tag. */
final class Groups {
    private static final int MOST_NAMED = 20;

    private final Map<String, Group> byId = new LinkedHashMap<>();

    /** A collection in the configuration replaces one of its name in the code. */
    Groups(List<ScenarioCollection> inCode, List<DeclaredCollection> configured, List<DefinedScenario> catalog) {
        Map<String, List<ScenarioCollection>> declared = new LinkedHashMap<>();
        inCode.stream()
                .distinct()
                .forEach(each -> declared.computeIfAbsent(each.name(), name -> new ArrayList<>())
                        .add(each));
        declared.values().forEach(sameName -> add(Group.declared(sameName, catalog)));
        configured.forEach(each -> add(Group.configured(each, catalog)));
        addImplied(CollectionKind.FEATURE, catalog, scenario -> List.of(scenario.feature()));
        addImplied(CollectionKind.TAG, catalog, DefinedScenario::tags);
    }

    private void addImplied(
            CollectionKind kind, List<DefinedScenario> catalog, Function<DefinedScenario, List<String>> namesOf) {
        Map<String, List<DefinedScenario>> members = new LinkedHashMap<>();
        for (DefinedScenario scenario : catalog) {
            namesOf.apply(scenario)
                    .forEach(name -> members.computeIfAbsent(name, none -> new ArrayList<>())
                            .add(scenario));
        }
        members.forEach((name, scenarios) -> add(Group.implied(kind, name, scenarios)));
    }

    private void add(Group group) {
        byId.put(group.id(), group);
    }

    Collection<Group> all() {
        return byId.values();
    }

    /** Refuses one that is unknown, and names those of its kind. */
    Group find(String id, UnaryOperator<String> mask) {
        Group group = byId.get(id);
        if (group != null) {
            return group;
        }
        CollectionKind kind = Stream.of(CollectionKind.FEATURE, CollectionKind.TAG)
                .filter(each -> id.startsWith(Group.idOf(each, "")))
                .findFirst()
                .orElse(CollectionKind.NAMED);
        String noun = kind == CollectionKind.NAMED ? "collection" : kind.name().toLowerCase(Locale.ROOT);
        List<String> known = all().stream()
                .filter(each -> each.kind() == kind && each.isShowable(mask))
                .map(Group::name)
                .toList();
        throw new Refusal(
                Kind.UNKNOWN,
                "The catalog has no " + noun + " \""
                        + Text.cut(id.substring(Group.idOf(kind, "").length()), 200) + "\". It has "
                        + (known.isEmpty()
                                ? "none"
                                : known.stream().limit(MOST_NAMED).collect(Collectors.joining(", ")))
                        + (known.size() > MOST_NAMED ? " and more." : "."));
    }
}
