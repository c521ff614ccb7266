package dev.runboard.eventmodel.coverage;

import dev.runboard.catalog.Catalog;
import dev.runboard.eventmodel.merge.Proof;
import dev.runboard.eventmodel.suites.SuiteKey;
import dev.runboard.eventmodel.view.SliceRunner;
import dev.runboard.model.Checkout;
import dev.runboard.runners.ConnectedRunner;
import dev.runboard.runners.Gone;
import dev.runboard.runners.Runners;
import dev.runboard.wire.RunnerEntry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What "Run this slice" can start, and why that is not everything. */
record RunOffer(
        List<String> ids,
        List<SliceRunner> runners,
        @Nullable String whyNot,
        @Nullable String command) {
    /** What the catalog lacks goes to the first of the runners that has it. */
    static RunOffer of(List<Proof> proofs, Catalog catalog, @Nullable Checkout own, List<ConnectedRunner> connected) {
        Set<String> ids = new LinkedHashSet<>();
        Set<String> elsewhere = new LinkedHashSet<>();
        Map<RunnerEntry, Set<String>> shares = new LinkedHashMap<>();
        List<String> reasons = new ArrayList<>();
        String unlisted = null;
        for (Proof proof : proofs) {
            if (proof.pending()) {
                continue;
            }
            if (!proof.joins(own) || !catalog.has(proof.identity())) {
                RunnerEntry runner = runnerOf(proof, connected);
                if (runner == null) {
                    String why = whyUnlisted(proof, connected);
                    if (why == null) {
                        elsewhere.add(proof.identity());
                    } else if (unlisted == null) {
                        unlisted = why;
                    }
                } else if (runner.whyNot() == null) {
                    shares.computeIfAbsent(runner, none -> new LinkedHashSet<>())
                            .add(proof.identity());
                } else if (reasons.isEmpty()) {
                    reasons.add(runner.whyNot());
                }
                continue;
            }
            Optional<String> refusal = catalog.whyNotRunnable(proof.identity());
            if (refusal.isEmpty()) {
                ids.add(proof.identity());
            } else if (reasons.isEmpty()) {
                reasons.add(refusal.get());
            }
        }
        if (unlisted != null) {
            reasons.add(0, unlisted);
        }
        if (!elsewhere.isEmpty()) {
            reasons.add(0, notInCatalog(elsewhere));
        } else if (proofs.isEmpty()) {
            reasons.add("This slice has no specification. Bind a scenario or a test to it.");
        } else if (ids.isEmpty() && shares.isEmpty() && reasons.isEmpty()) {
            reasons.add("This slice has only pending specifications. Write one, or switch one on.");
        }
        List<SliceRunner> runners = shares.entrySet().stream()
                .map(share -> shareOf(share.getKey(), share.getValue(), connected))
                .toList();
        return new RunOffer(
                List.copyOf(ids),
                runners,
                reasons.isEmpty() ? null : String.join(" ", reasons),
                elsewhere.isEmpty() ? null : Runners.COMMAND);
    }

    private static SliceRunner shareOf(RunnerEntry best, Set<String> identities, List<ConnectedRunner> connected) {
        List<String> among = connected.stream()
                .filter(runner -> runner.entry().suiteKey().equals(best.suiteKey())
                        && runner.entry().whyNot() == null
                        && identities.stream().allMatch(runner.roster()::has))
                .map(runner -> runner.entry().id())
                .toList();
        return new SliceRunner(best.id(), List.copyOf(identities), among);
    }

    private static @Nullable RunnerEntry runnerOf(Proof proof, List<ConnectedRunner> connected) {
        return connected.stream()
                .filter(runner -> proof.joins(runner.entry().checkout())
                        && runner.roster().has(proof.identity()))
                .map(ConnectedRunner::entry)
                .findFirst()
                .orElse(null);
    }

    /** Where its suite has a runner, to start one is no remedy. */
    private static @Nullable String whyUnlisted(Proof proof, List<ConnectedRunner> connected) {
        return connected.stream()
                .filter(runner -> proof.joins(runner.entry().checkout())
                        && new SuiteKey(null, runner.entry().suite(), false)
                                .sourceName()
                                .equals(proof.suite())
                        && !runner.roster().wouldList(proof.identity()))
                .findFirst()
                .map(runner -> Gone.fromRunner(runner.roster(), List.of(proof.identity())))
                .orElse(null);
    }

    private static String notInCatalog(Set<String> identities) {
        String first = "\"" + identities.iterator().next() + "\"";
        return identities.size() == 1
                ? first
                        + " is not in this board's catalog. Run it in the build or application that has it, or start \"runboard resident\" in its project."
                : first + " and " + (identities.size() - 1)
                        + " more are not in this board's catalog. Run them in the build or application that has them, or start \"runboard resident\" in their project.";
    }

    RunOffer withoutTheRight() {
        return ids.isEmpty() && runners.isEmpty()
                ? this
                : new RunOffer(
                        List.of(), List.of(), "You may view runs, but not start them. Ask for the right to run.", null);
    }
}
