package dev.runboard.junit.host;

import dev.runboard.capture.Failures;
import dev.runboard.junit.listener.Describer;
import dev.runboard.wire.RunnerTest;
import dev.runboard.worker.FoundTest;
import dev.runboard.worker.Reply;
import dev.runboard.worker.Reply.ClassProblem;
import dev.runboard.worker.TestScope;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherFactory;

/** Asks JUnit's engines which tests a module has. It runs none of them. */
final class Discovery {
    final Requests requests;
    private final TestClasses classes;
    private final Describer describer;
    private final Map<String, ClassProblem> problems = new TreeMap<>();
    private final Map<String, ClassSelector> sound = new LinkedHashMap<>();
    private @Nullable Map<String, FoundTest> everything;
    /** One test is often run again and again. */
    private Map.Entry<List<String>, Map<String, FoundTest>> latest = Map.entry(List.of(), Map.of());

    Discovery(TestScope scope) {
        requests = new Requests(scope);
        classes = new TestClasses(scope);
        describer = new Describer(requests.settings(null, null), scope.module());
    }

    Reply.Discovered all() {
        return new Reply.Discovered(List.copyOf(byIdentity().values()), List.copyOf(problems.values()));
    }

    /** Those that {@link #all} has no problem with. */
    List<ClassSelector> soundClasses() {
        byIdentity();
        return List.copyOf(sound.values());
    }

    Map<String, FoundTest> byIdentity() {
        if (everything == null) {
            classes.names().forEach(this::load);
            try (LauncherSession session = LauncherFactory.openSession()) {
                everything = discoverSound(session.getLauncher());
            }
        }
        return everything;
    }

    /** At least those tests of the scope that are still at these addresses. Stale ones may spoil the rest. */
    Map<String, FoundTest> at(List<String> addresses) {
        if (everything != null || addresses.isEmpty()) {
            return byIdentity();
        }
        if (!latest.getKey().equals(addresses)) {
            latest = Map.entry(addresses, discoverAt(addresses));
        }
        return latest.getValue();
    }

    private Map<String, FoundTest> discoverAt(List<String> addresses) {
        try (LauncherSession session = LauncherFactory.openSession()) {
            return discover(
                    session.getLauncher(),
                    addresses.stream().map(DiscoverySelectors::selectUniqueId).toList(),
                    this::isInScope);
        } catch (RuntimeException | LinkageError stale) {
            return Map.of();
        }
    }

    private boolean isInScope(List<TestIdentifier> way) {
        return way.size() > 1
                && way.get(1).getSource().orElse(null) instanceof ClassSource type
                && classes.holds(type.getClassName());
    }

    private void load(String name) {
        try {
            sound.put(name, DiscoverySelectors.selectClass(TestClasses.load(name)));
        } catch (ClassNotFoundException | LinkageError | SecurityException e) {
            problems.put(name, new ClassProblem(name, "It cannot be loaded: " + Failures.headline(e)));
        }
    }

    /** An engine gives up on all classes for the sake of one. */
    private Map<String, FoundTest> discoverSound(Launcher launcher) {
        try {
            return discover(launcher, List.copyOf(sound.values()), way -> true);
        } catch (RuntimeException e) {
            // If this fails too, no class is to blame.
            discover(launcher, List.of(), way -> true);
            setCulpritsAside(launcher, List.copyOf(sound.values()));
            return discover(launcher, List.copyOf(sound.values()), way -> true);
        }
    }

    private void setCulpritsAside(Launcher launcher, List<ClassSelector> suspects) {
        try {
            discover(launcher, suspects, way -> false);
        } catch (RuntimeException e) {
            if (suspects.size() > 1) {
                setCulpritsAside(launcher, suspects.subList(0, suspects.size() / 2));
                setCulpritsAside(launcher, suspects.subList(suspects.size() / 2, suspects.size()));
                return;
            }
            for (ClassSelector culprit : suspects) {
                sound.remove(culprit.getClassName());
                problems.put(culprit.getClassName(), new ClassProblem(culprit.getClassName(), explain(e)));
            }
        }
    }

    private Map<String, FoundTest> discover(
            Launcher launcher, List<? extends DiscoverySelector> selectors, Predicate<List<TestIdentifier>> wanted) {
        Leaves leaves = new Leaves();
        Map<String, FoundTest> found = new LinkedHashMap<>();
        leaves.visit(launcher.discover(requests.of(selectors, leaves)), way -> {
            if (wanted.test(way)) {
                UniqueId id = way.get(way.size() - 1).getUniqueIdObject();
                RunnerTest test = describer.describe(way, Rows.belongTo(id), List.of());
                found.merge(test.identity(), new FoundTest(test, List.of(id.toString())), Discovery::merge);
            }
        });
        return found;
    }

    /** One that expands speaks for both, so that its rows can be asked for. */
    static FoundTest merge(FoundTest first, FoundTest second) {
        return new FoundTest(
                second.test().expands() && !first.test().expands() ? second.test() : first.test(),
                Stream.concat(first.addresses().stream(), second.addresses().stream())
                        .distinct()
                        .toList());
    }

    /** JUnit wraps what went wrong in what it was doing. */
    static String explain(Throwable thrown) {
        Throwable cause = thrown;
        for (int depth = 0; depth < 20 && cause.getCause() != null; depth++) {
            cause = cause.getCause();
        }
        return Failures.message(thrown) + (cause.equals(thrown) ? "" : ": " + Failures.headline(cause));
    }
}
