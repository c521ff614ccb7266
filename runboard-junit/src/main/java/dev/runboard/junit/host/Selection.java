package dev.runboard.junit.host;

import static java.util.Objects.requireNonNull;

import dev.runboard.wire.RunnerTest;
import dev.runboard.worker.FoundTest;
import dev.runboard.worker.Order;
import dev.runboard.worker.Reply.ClassProblem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.ClassSelector;

/** What a command's identities mean here. They are only ever looked up: every id comes from this JVM's discovery. */
final class Selection {
    /** A row or a scenario, of which only the run can tell whether it still exists. */
    record Awaited(String identity, List<String> place, String name, List<UniqueId> ids, boolean scenario) {}

    final List<String> unknown = new ArrayList<>();
    final Set<UniqueId> ids = new LinkedHashSet<>();
    final List<Awaited> awaited = new ArrayList<>();
    /** These two are for a run of everything. */
    final List<ClassSelector> classes = new ArrayList<>();

    final List<ClassProblem> problems = new ArrayList<>();
    private final Map<UniqueId, Set<String>> scenarios = new HashMap<>();

    private Selection() {}

    static Selection of(Order.Execute command, Discovery discovery) {
        if (command.all()) {
            Selection all = new Selection();
            all.classes.addAll(discovery.soundClasses());
            all.problems.addAll(discovery.all().problems());
            return all;
        }
        if (command.identities().isEmpty()) {
            throw new IllegalArgumentException("The command names no test.");
        }
        List<String> addresses = command.addresses().values().stream()
                .flatMap(List::stream)
                .distinct()
                .toList();
        Selection quick = among(discovery.at(addresses), command);
        return quick.unknown.isEmpty() ? quick : among(discovery.byIdentity(), command);
    }

    private static Selection among(Map<String, FoundTest> found, Order.Execute command) {
        Selection selection = new Selection();
        Set<String> all = new HashSet<>();
        found.values().forEach(test -> all.addAll(test.addresses()));
        for (String identity : new LinkedHashSet<>(command.identities())) {
            RunnerTest test = RunnerTest.named(
                    identity, each -> found.containsKey(each) ? found.get(each).test() : null);
            boolean known = test != null
                    ? selection.add(identity, requireNonNull(found.get(test.identity())))
                    : selection.addScenario(identity, command, all);
            if (!known) {
                selection.unknown.add(identity);
            }
        }
        // A factory that is asked for as a whole, or by row, makes all its scenarios.
        selection.ids.forEach(id -> selection.scenarios.remove(Rows.withoutRows(id)));
        // A row adds nothing to its whole test.
        Set<UniqueId> wholes =
                selection.ids.stream().filter(id -> !Rows.isRow(id)).collect(Collectors.toSet());
        selection.awaited.forEach(each -> selection.ids.addAll(each.ids()));
        selection.ids.removeIf(id -> !wholes.contains(id) && wholes.contains(Rows.withoutRows(id)));
        return selection;
    }

    private boolean add(String identity, FoundTest found) {
        RunnerTest test = found.test();
        Stream<UniqueId> methods = found.addresses().stream().map(UniqueId::parse);
        String row = identity.substring(test.identity().length());
        if (row.isEmpty()) {
            methods.forEach(ids::add);
            return true;
        }
        List<UniqueId> rows =
                methods.flatMap(method -> Rows.idOf(method, row).stream()).toList();
        ids.addAll(rows);
        awaited.add(new Awaited(
                identity,
                Stream.concat(test.place().stream(), Stream.of(test.name())).toList(),
                row,
                rows,
                false));
        return !rows.isEmpty();
    }

    /** The factory that made it last time is run, and makes only the scenarios with these ids. */
    private boolean addScenario(String identity, Order.Execute command, Set<String> discovered) {
        int slash = identity.indexOf('/');
        List<UniqueId> factories = command.addresses().getOrDefault(identity, List.of()).stream()
                .filter(discovered::contains)
                .map(UniqueId::parse)
                .filter(Rows::isFactory)
                .toList();
        if (slash < 0 || factories.isEmpty()) {
            return false;
        }
        factories.forEach(factory ->
                scenarios.computeIfAbsent(factory, id -> new HashSet<>()).add(identity));
        List<String> place = Stream.concat(
                        Stream.ofNullable(command.scope().module()), Stream.of(identity.substring(0, slash)))
                .toList();
        awaited.add(new Awaited(identity, place, identity.substring(slash + 1), factories, true));
        return true;
    }

    boolean wants(UniqueId factory, String scenario) {
        Set<String> some = scenarios.get(Rows.withoutRows(factory));
        return some == null || some.contains(scenario);
    }
}
