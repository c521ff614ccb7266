package dev.runboard.runners;

import static java.util.Objects.requireNonNull;

import dev.runboard.runs.Identities;
import dev.runboard.wire.RunnerTest;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tests that a runner has registered, as the board shows them: masked. It never changes. */
public final class Roster {
    private final List<RunnerTest> tests;
    private final boolean partial;
    private final boolean mayHaveFactories;
    private final Map<String, RunnerTest> byIdentity = new HashMap<>();
    private final Set<String> outermost = new HashSet<>();

    /** For the few identities that masking changed, what the runner calls them. These never leave the memory. */
    private final Map<String, Set<String>> unmasked = new HashMap<>();

    /** Both lists have the same tests in the same order. */
    Roster(List<RunnerTest> masked, List<RunnerTest> sent, boolean partial) {
        tests = masked;
        this.partial = partial;
        mayHaveFactories = masked.stream().anyMatch(RunnerTest::expands);
        for (int i = 0; i < masked.size(); i++) {
            RunnerTest test = masked.get(i);
            byIdentity.merge(test.identity(), test, (first, overload) -> first.expands() ? first : overload);
            if (!test.place().isEmpty()) {
                outermost.add(test.place().get(0));
            }
            if (!test.identity().equals(sent.get(i).identity())) {
                unmasked.computeIfAbsent(test.identity(), none -> new LinkedHashSet<>())
                        .add(sent.get(i).identity());
            }
        }
    }

    List<RunnerTest> tests() {
        return tests;
    }

    int identities() {
        return byIdentity.size();
    }

    /** The registered test, or the one that it is a row of. */
    @Nullable
    RunnerTest find(String identity) {
        return RunnerTest.named(identity, byIdentity::get);
    }

    public boolean has(String identity) {
        return find(identity) != null;
    }

    /** For an identity that it does not have. */
    Lack lackOf(String identity) {
        if (Identities.isOfScenario(identity)) {
            if (mayHaveFactories) {
                return Lack.PERHAPS_UNMADE;
            }
        } else if (Identities.isIntegration(Identities.classOf(identity))) {
            return Lack.INTEGRATION_TEST;
        }
        return partial ? Lack.OUT_OF_ITS_PART : Lack.REMOVED;
    }

    /** Whether it would have this test if the code did. */
    public boolean wouldList(String identity) {
        return lackOf(identity) == Lack.REMOVED;
    }

    /** Whether any test lies in this outermost group, which in a build of many modules is a module. */
    public boolean reaches(@Nullable String group) {
        return outermost.contains(group);
    }

    /** What to send for an identity that it has. */
    Stream<String> asRegistered(String identity) {
        String shown = requireNonNull(find(identity)).identity();
        String row = identity.substring(shown.length());
        return unmasked.getOrDefault(shown, Set.of(shown)).stream().map(sent -> sent + row);
    }
}
