package dev.runboard.catalog;

import dev.runboard.scenario.ScenarioCollection;
import dev.runboard.scenario.defined.DefinedScenario;
import dev.runboard.settings.DeclaredCollection;
import dev.runboard.settings.InvalidSetting;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.CollectionKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A collection with its members found, in the catalog's order.
 *
 * @param unmatched the parts of its declaration that pick nothing
 * @param mistake what is wrong with its declaration
 */
record Group(
        CollectionKind kind,
        String name,
        @Nullable String description,
        int workers,
        List<DefinedScenario> members,
        List<String> unmatched,
        @Nullable String mistake) {
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N} ._-]{0,63}");

    static Group implied(CollectionKind kind, String name, List<DefinedScenario> members) {
        return new Group(kind, name, null, 1, members, List.of(), null);
    }

    /** One with a bad key does not run, since it may lack members that were meant for it. */
    static Group configured(DeclaredCollection declared, List<DefinedScenario> catalog) {
        Group group = declared(List.of(declared.collection()), catalog);
        String faults = declared.faults().stream().map(InvalidSetting::describe).collect(Collectors.joining(" "));
        return faults.isEmpty()
                ? group
                : new Group(
                        group.kind,
                        group.name,
                        group.description,
                        group.workers,
                        group.members,
                        group.unmatched,
                        faults);
    }

    /** More than one declaration of a name is a mistake. */
    static Group declared(List<ScenarioCollection> sameName, List<DefinedScenario> catalog) {
        ScenarioCollection declared = sameName.get(0);
        Map<String, Predicate<DefinedScenario>> parts = new LinkedHashMap<>();
        for (String pattern : declared.patterns()) {
            Predicate<String> matches = IdPattern.of(pattern);
            parts.put("id " + pattern, scenario -> matches.test(scenario.id()));
        }
        declared.features()
                .forEach(name ->
                        parts.put("feature " + name, each -> each.feature().equals(name)));
        declared.tags()
                .forEach(name -> parts.put("tag " + name, each -> each.tags().contains(name)));
        List<DefinedScenario> members = catalog.stream()
                .filter(scenario -> parts.values().stream().anyMatch(part -> part.test(scenario)))
                .toList();
        List<String> unmatched = parts.entrySet().stream()
                .filter(part -> members.stream().noneMatch(part.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        String mistake = mistakeIn(sameName, members, unmatched);
        return new Group(
                CollectionKind.NAMED,
                declared.name(),
                declared.description(),
                declared.workers(),
                members,
                unmatched,
                mistake == null ? null : "The collection \"" + declared.name() + "\" " + mistake);
    }

    private static @Nullable String mistakeIn(
            List<ScenarioCollection> sameName, List<DefinedScenario> members, List<String> unmatched) {
        ScenarioCollection declared = sameName.get(0);
        if (!NAME.matcher(declared.name()).matches()) {
            return "needs another name. Use up to 64 letters, digits, spaces and \"-_.\".";
        }
        if (sameName.size() > 1) {
            return "is declared " + sameName.size() + " times. Give each a name of its own.";
        }
        if (declared.workers() < 1 || declared.workers() > ScenarioCollection.MOST_WORKERS) {
            return "asks for " + declared.workers() + " workers. Give a number from 1 to "
                    + ScenarioCollection.MOST_WORKERS + ".";
        }
        if (!members.isEmpty()) {
            return null;
        }
        return unmatched.isEmpty()
                ? "is empty. Give it scenarios, features or tags."
                : "is empty: no scenario has the " + String.join(" or the ", unmatched) + ".";
    }

    static String idOf(CollectionKind kind, String name) {
        return kind == CollectionKind.NAMED ? name : kind.name().toLowerCase(Locale.ROOT) + ":" + name;
    }

    String id() {
        return idOf(kind, name);
    }

    /** A tag's collection has the tag in its id, so one that holds a secret is never offered. It can still be asked for. */
    boolean isShowable(UnaryOperator<String> mask) {
        return kind != CollectionKind.TAG || mask.apply(name).equals(name);
    }

    /** What to call its run, which must not pass for the whole collection if some of it is left out. */
    String label(Allowlist allowlist) {
        String title = switch (kind) {
                    case NAMED -> "Collection ";
                    case FEATURE -> "Feature ";
                    case TAG -> "Tag ";
                }
                + name;
        int allowed = allowed(allowlist).size();
        return allowed == members.size() ? title : title + " (" + allowed + " of " + members.size() + " allowed)";
    }

    List<DefinedScenario> allowed(Allowlist allowlist) {
        return members.stream().filter(member -> allowlist.allows(member.id())).toList();
    }

    /** What a request to run it is told, if it cannot run. */
    Optional<Refusal> refusal(Allowlist allowlist) {
        if (mistake != null) {
            return Optional.of(new Refusal(Kind.CONFLICT, mistake));
        }
        if (!allowed(allowlist).isEmpty()) {
            return Optional.empty();
        }
        String first = members.get(0).id();
        return Optional.of(new Refusal(
                Kind.NOT_ALLOWED,
                "No scenario of \"" + name + "\" is allowed to run here. To allow \"" + first + "\", set "
                        + allowlist.settingFor(first)));
    }
}
