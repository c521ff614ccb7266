package dev.runboard.eventmodel.coverage;

import dev.runboard.catalog.Catalog;
import dev.runboard.eventmodel.document.Names;
import dev.runboard.eventmodel.merge.Merged;
import dev.runboard.eventmodel.merge.Proof;
import dev.runboard.eventmodel.suites.SuiteKey;
import dev.runboard.eventmodel.view.Coverage;
import dev.runboard.eventmodel.view.MergedSlice;
import dev.runboard.eventmodel.view.SliceCounts;
import dev.runboard.eventmodel.view.SliceCoverage;
import dev.runboard.eventmodel.view.SliceState;
import dev.runboard.eventmodel.view.SliceTouches;
import dev.runboard.eventmodel.view.SlicesOfTest.SliceOfTest;
import dev.runboard.eventmodel.view.SpecificationResult;
import dev.runboard.model.Checkout;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.runners.ConnectedRunner;
import dev.runboard.runners.Runners;
import dev.runboard.runs.RunView;
import dev.runboard.runs.Runs;
import dev.runboard.trouble.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers what the runs say of one merged model. It remembers its searches, and is safe to use from any thread. */
public final class Judge {
    private static final int MOST_OFFERED_RUNS = 50;
    private static final int MOST_SEARCHED_RUNS = 20;
    private static final int MOST_TOUCHING_TESTS = 200;

    /** The slices share these, so that an answer stays small whatever the run and the model. */
    private static final int MOST_LISTED = 200_000;

    private static final int MOST_LISTED_OF_SLICE = 2_000;

    private final Merged merged;
    private final List<MergedSlice> slices;
    private final Runs runs;
    private final Catalog catalog;
    private final Runners runners;
    private final @Nullable Checkout own;
    private final Set<String> suites;
    private final TestFinder finder;

    /** What can be run while no runner is connected. */
    private final List<RunOffer> offers;

    private final Set<Optional<String>> repositories = new HashSet<>();
    private final boolean namesUnboundTests;

    /** The checkout is the application's own. */
    public Judge(Merged merged, Runs runs, Catalog catalog, Runners runners, @Nullable Checkout own) {
        this.merged = merged;
        this.runs = runs;
        this.catalog = catalog;
        this.runners = runners;
        this.own = own;
        slices = merged.model().slices();
        List<Proof> written = merged.proofs().stream()
                .flatMap(List::stream)
                .filter(Proof::written)
                .toList();
        finder = new TestFinder(runs, written.stream().map(Proof::identity).collect(Collectors.toSet()));
        suites = written.stream()
                .flatMap(proof -> Stream.ofNullable(proof.suite()))
                .collect(Collectors.toSet());
        namesUnboundTests = written.stream().anyMatch(proof -> !proof.bound());
        offers = merged.proofs().stream()
                .map(proofs -> RunOffer.of(proofs, catalog, own, List.of()))
                .toList();
        merged.model()
                .sources()
                .forEach(source -> repositories.add(Optional.ofNullable(Proof.repositoryOf(source.checkout()))));
    }

    public Merged merged() {
        return merged;
    }

    /** With no run given, it takes the newest that has a specification of the model, or else the newest that may. */
    public Coverage coverage(@Nullable String runId, boolean mayRun) {
        List<RunSummary> offered = new ArrayList<>(
                runs.newest(this::mayProve, 0, MOST_OFFERED_RUNS).runs());
        RunSummary run = runId == null ? choose() : runs.summary(runId);
        if (run != null && offered.stream().noneMatch(other -> other.id().equals(run.id()))) {
            offered.add(run);
        }
        Evidence evidence = run == null || !mayProve(run) ? null : evidenceOf(run);
        List<ConnectedRunner> connected = bestFirst(run);
        List<SliceCoverage> judged = new ArrayList<>(slices.size());
        for (int i = 0; i < slices.size(); i++) {
            SliceVerdict verdict =
                    SliceVerdict.of(slices.get(i).name(), merged.proofs().get(i), evidence);
            RunOffer possible = connected.isEmpty()
                    ? offers.get(i)
                    : RunOffer.of(merged.proofs().get(i), catalog, own, connected);
            RunOffer offer = mayRun ? possible : possible.withoutTheRight();
            List<SpecificationResult> listed =
                    verdict.results(Math.min(MOST_LISTED_OF_SLICE, MOST_LISTED / slices.size()));
            int omitted = verdict.count() - listed.size();
            judged.add(new SliceCoverage(
                    slices.get(i).name(),
                    verdict.state(),
                    listed,
                    omitted == 0 ? null : omitted,
                    offer.ids(),
                    offer.runners(),
                    offer.whyNot(),
                    offer.command()));
        }
        return new Coverage(merged.model().name(), run, offered, count(judged), judged);
    }

    /** Those that can be launched, and among them those in the run's checkout, come first. */
    private List<ConnectedRunner> bestFirst(@Nullable RunSummary run) {
        return runners.connected().stream()
                .sorted(Comparator.comparing(
                                (ConnectedRunner runner) -> runner.entry().whyNot() != null)
                        .thenComparing(runner -> run == null
                                || !Checkout.samePlace(runner.entry().checkout(), run.checkout())))
                .toList();
    }

    private Evidence evidenceOf(RunSummary run) {
        boolean ours = suites.contains(SuiteKey.of(run).sourceName());
        return new Evidence(
                run,
                finder.in(run),
                new OtherRuns(run, runs, finder, catalog),
                new StrayFailures(
                        run,
                        runs,
                        binding -> binding.model() == null
                                ? ours
                                : Names.key(binding.model())
                                        .equals(Names.key(merged.model().name()))),
                catalog);
    }

    private boolean mayProve(RunSummary run) {
        return repositories.stream().anyMatch(repository -> Proof.joins(repository.orElse(null), run.checkout()));
    }

    private @Nullable RunSummary choose() {
        Predicate<RunSummary> worthSearching = run -> (run.bindings() != null || namesUnboundTests) && mayProve(run);
        return runs.newest(worthSearching, 0, MOST_SEARCHED_RUNS).runs().stream()
                .filter(this::hasASpecification)
                .findFirst()
                .or(() -> runs.newest(this::mayProve, 0, 1).runs().stream().findFirst())
                .orElse(null);
    }

    private boolean hasASpecification(RunSummary run) {
        try {
            Map<String, List<TestCase>> tests = finder.in(run);
            return !tests.isEmpty()
                    && merged.proofs().stream()
                            .flatMap(List::stream)
                            .anyMatch(proof -> tests.containsKey(proof.identity()) && proof.joins(run.checkout()));
        } catch (Refusal unreadable) {
            return false;
        }
    }

    private SliceCounts count(List<SliceCoverage> judged) {

        Map<SliceState, Integer> by = new EnumMap<>(SliceState.class);
        judged.forEach(slice -> by.merge(slice.state(), 1, Integer::sum));
        return new SliceCounts(
                judged.size(),
                by.getOrDefault(SliceState.PASSED, 0),
                by.getOrDefault(SliceState.PASSED_ON_RETRY, 0),
                by.getOrDefault(SliceState.FAILED, 0),
                by.getOrDefault(SliceState.RUNNING, 0),
                by.getOrDefault(SliceState.NOT_RUN, 0),
                by.getOrDefault(SliceState.UNSPECIFIED, 0),
                (int) slices.stream()
                        .filter(slice -> !slice.hotspots().isEmpty())
                        .count());
    }

    public SliceTouches touches(String slice, @Nullable String runId) {
        int index = indexOf(slice);
        RunSummary run = runId == null ? choose() : runs.summary(runId);
        List<SliceTouches.OfTest> tests = new ArrayList<>();
        if (run != null && mayProve(run)) {
            RunView view = runs.view(run.id());
            for (SpecificationResult result : SliceVerdict.of(
                            slice, merged.proofs().get(index), evidenceOf(run))
                    .results()) {
                Long test = result.test();
                if (test != null && result.run() == null && tests.size() < MOST_TOUCHING_TESTS) {
                    tests.add(new SliceTouches.OfTest(
                            result.identity(), test, TouchedTypes.in(view.history(test), merged.vocabulary())));
                }
            }
        }
        return new SliceTouches(slices.get(index).name(), tests);
    }

    private int indexOf(String slice) {
        String key = Names.key(slice);
        return IntStream.range(0, slices.size())
                .filter(i -> Names.key(slices.get(i).name()).equals(key))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        Refusal.Kind.UNKNOWN,
                        "The model \"" + merged.model().name() + "\" has no slice \"" + slice
                                + "\". api/event-model lists its slices."));
    }

    /** The slices that a test of this identity proves, in a run of this checkout. */
    public List<SliceOfTest> slicesOf(String identity, @Nullable Checkout checkout) {
        List<String> names = List.of(identity, Proof.withoutRows(identity));
        List<SliceOfTest> found = new ArrayList<>();
        for (int i = 0; i < slices.size(); i++) {
            String slice = slices.get(i).name();
            merged.proofs().get(i).stream()
                    .filter(proof -> proof.written() && names.contains(proof.identity()) && proof.joins(checkout))
                    .findFirst()
                    .ifPresent(proof -> found.add(new SliceOfTest(merged.model().name(), slice, proof.identity())));
        }
        return found;
    }
}
