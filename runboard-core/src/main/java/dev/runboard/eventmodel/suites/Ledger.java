package dev.runboard.eventmodel.suites;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.BoundTest;
import dev.runboard.model.Checkout;
import dev.runboard.model.Required;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.RunView;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The specifications of one suite.
 *
 * @param at when the latest run with any of them ended
 * @param through when the last run that was taken in arrived, so that a restart reads no older one
 * @param fullAt when the latest full run was opened; an older run cannot bring back what that lacked
 */
public record Ledger(
        SuiteKey suite,
        @Nullable Checkout checkout,
        long at,
        long through,
        long fullAt,
        List<KnownSpecification> specifications) {

    public Ledger {
        Required.field("suite", suite);
        specifications = Required.list("specifications", specifications);
    }

    static Ledger empty(SuiteKey suite, long through) {
        return new Ledger(suite, null, 0, through, 0, List.of());
    }

    static long arrivalOf(RunSummary run) {
        Long imported = run.origin() == null ? null : run.origin().importedAt();
        return requireNonNullElse(imported, requireNonNullElse(run.endedAt(), run.openedAt()));
    }

    /** Whether no reader could tell them apart, as when a live run only repeats the bindings that were known. */
    boolean showsTheSameAs(Ledger other) {
        return at == other.at && Objects.equals(checkout, other.checkout) && shown().equals(other.shown());
    }

    private List<List<Object>> shown() {
        return specifications.stream()
                .map(one -> List.<Object>of(one.observed(), one.bindings()))
                .toList();
    }

    /** Takes in a run, live or over. The view is read only if the run did not bind all that are known. */
    Ledger after(RunSummary run, List<BoundTest> tests, RunView view) {
        Map<String, KnownSpecification> known = new LinkedHashMap<>();
        specifications.forEach(one -> known.put(one.observed().identity(), one));
        Map<String, List<BoundTest>> bound = tests.stream()
                .collect(
                        Collectors.groupingBy(test -> test.test().identity(), LinkedHashMap::new, Collectors.toList()));
        bound.forEach((identity, same) -> {
            KnownSpecification before = known.get(identity);
            if (run.openedAt() >= (before == null ? fullAt : before.asOf())) {
                known.put(identity, KnownSpecification.after(before, same, run));
            }
        });
        Set<String> missed = new HashSet<>(known.keySet());
        missed.removeAll(bound.keySet());
        // The catalog itself says which scenarios there are, so a partial run of it has nothing to add.
        if (!run.live() && !missed.isEmpty() && !(suite.catalogued() && run.partial())) {
            Absences absences = new Absences(run, view, missed);
            known.values()
                    .removeIf(one -> missed.contains(one.observed().identity())
                            && one.asOf() <= run.openedAt()
                            && absences.isGone(one));
        }
        long seenAt = requireNonNullElse(run.endedAt(), run.openedAt());
        boolean news = !tests.isEmpty() && seenAt >= at;
        return new Ledger(
                suite,
                news ? run.checkout() : checkout,
                news ? seenAt : at,
                run.live() ? through : Math.max(through, arrivalOf(run)),
                Absences.isFull(run) ? Math.max(fullAt, run.openedAt()) : fullAt,
                List.copyOf(known.values()));
    }
}
