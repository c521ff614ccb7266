package dev.runboard.runners;

import static java.util.Objects.requireNonNull;

import dev.runboard.model.RunMode;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.RunnerCommand;
import dev.runboard.wire.RunnerTest;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a wish comes to with the tests that a runner has now.
 *
 * @param identities each once, and no row beside the test that expands into it
 * @param gone the identities that were asked for and that it does not have
 * @param empty the features and tags that were asked for and that none of its tests has
 */
record Plan(Roster roster, boolean all, List<String> identities, List<String> gone, List<String> empty) {
    static Plan of(Wish wish, Roster roster) {
        Set<String> chosen = new LinkedHashSet<>();
        List<String> gone = new ArrayList<>();
        wish.identities().forEach(identity -> (roster.has(identity) ? chosen : gone).add(identity));
        Set<String> features = Set.copyOf(wish.features());
        Set<String> tags = Set.copyOf(wish.tags());
        Set<String> emptyFeatures = new TreeSet<>(features);
        Set<String> emptyTags = new TreeSet<>(tags);
        if (wish.all() || !features.isEmpty() || !tags.isEmpty()) {
            for (RunnerTest test : roster.tests()) {
                if (wish.all()
                        || features.contains(test.feature())
                        || test.tags().stream().anyMatch(tags::contains)) {
                    chosen.add(test.identity());
                    emptyFeatures.remove(test.feature());
                    test.tags().forEach(emptyTags::remove);
                }
            }
        }
        List<String> identities = chosen.stream()
                .filter(identity -> {
                    String registered = requireNonNull(roster.find(identity)).identity();
                    return registered.equals(identity) || !chosen.contains(registered);
                })
                .toList();
        List<String> empty = Stream.concat(
                        emptyFeatures.stream().map(name -> "feature \"" + name + "\""),
                        emptyTags.stream().map(name -> "tag \"" + name + "\""))
                .toList();
        return new Plan(roster, wish.all(), identities, gone, empty);
    }

    /** Why some of what was asked for cannot be had, or null if all of it can. */
    @Nullable
    String shortfall() {
        if (!gone.isEmpty()) {
            return Gone.fromRunner(roster, gone);
        }
        if (!empty.isEmpty()) {
            return "The runner has no " + empty.get(0)
                    + ". It may have been renamed or removed; the runner's page lists its tests.";
        }
        return identities.isEmpty() ? "The runner has no tests. Write one; it rebuilds by itself." : null;
    }

    void requireWhole() {
        String shortfall = shortfall();
        if (shortfall != null) {
            throw new Refusal(Kind.UNKNOWN, shortfall);
        }
    }

    /** A run of all is not owed the scenarios that, by the runner's word since, its factories no longer make. */
    Plan withoutUnmade(Roster now) {
        List<String> owed = identities.stream()
                .filter(identity -> !all || now.has(identity) || now.lackOf(identity) != Lack.PERHAPS_UNMADE)
                .toList();
        return new Plan(roster, all, owed, gone, empty);
    }

    boolean partial() {
        return identities.size() < roster.identities()
                || identities.stream()
                        .anyMatch(identity -> !testOf(identity).identity().equals(identity));
    }

    RunnerTest testOf(String identity) {
        return requireNonNull(roster.find(identity));
    }

    RunnerCommand command(String run, RunMode mode) {
        return new RunnerCommand(
                run,
                mode,
                all,
                all
                        ? List.of()
                        : identities.stream().flatMap(roster::asRegistered).toList());
    }

    /** What to call its run. */
    String label() {
        RunnerTest first = testOf(identities.get(0));
        if (all) {
            return "Run all";
        }
        if (identities.size() == 1) {
            return first.name() + identities.get(0).substring(first.identity().length());
        }
        String feature = first.feature();
        if (!identities.stream().allMatch(identity -> testOf(identity).feature().equals(feature))) {
            return partial() ? "Run " + identities.size() + " tests" : "Run all";
        }
        boolean isClass = first.identity().startsWith(feature + "#");
        return "Run " + identities.size() + " in "
                + (isClass ? feature.substring(feature.lastIndexOf('.') + 1) : feature);
    }
}
