package dev.runboard.compare;

import dev.runboard.model.RunSummary;
import dev.runboard.runs.Ending;
import dev.runboard.runs.Runs;
import dev.runboard.runs.Suite;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.RunComparison;
import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compares runs, one pair at a time, and keeps the latest results for paging. It is safe to use from any thread. */
public final class Comparisons {
    private static final int MOST_KEPT = 3;

    /** A finished run can still change, when a late fork revives it. */
    private record Version(String run, Ending ending) {
        static Version of(RunSummary run) {
            return new Version(run.id(), Ending.of(run));
        }
    }

    private record Key(Version head, List<Version> earlier, boolean chosen) {}

    private final Runs runs;
    private final Object working = new Object();
    /** Softly, since one of two large runs takes some 15 MB, which the host may need. */
    private final Map<Key, SoftReference<Differences>> kept = new LinkedHashMap<>(8, 0.75f, true);

    public Comparisons(Runs runs) {
        this.runs = runs;
    }

    /** With no base, it is what changed since the runs before the head. */
    public RunComparison overview(@Nullable String baseId, String headId, int limit) {
        RunSummary head = finished(headId);
        List<RunSummary> earlier = earlier(baseId, head);
        Differences differences = of(head, earlier, baseId != null);
        return earlier.isEmpty()
                ? differences.overview(head, null, new Lineage(runs, head).ofAnotherBranch(), limit)
                : differences.overview(head, earlier.get(0), null, limit);
    }

    public Differences between(@Nullable String baseId, String headId) {
        RunSummary head = finished(headId);
        return of(head, earlier(baseId, head), baseId != null);
    }

    private List<RunSummary> earlier(@Nullable String baseId, RunSummary head) {
        if (head.id().equals(baseId)) {
            throw new Refusal(
                    Kind.INVALID,
                    "Run " + baseId
                            + " is both the base and the head. Choose two runs, or leave the base out for what changed since the previous one.");
        }
        return baseId == null ? new Lineage(runs, head).earlier() : List.of(finished(baseId));
    }

    private RunSummary finished(String id) {
        RunSummary run = runs.summary(id);
        if (run.live()) {
            throw new Refusal(
                    Kind.CONFLICT,
                    "Run " + id + " is still " + run.status().name().toLowerCase(Locale.ROOT)
                            + ". Compare it once it has ended.");
        }
        return run;
    }

    private Differences of(RunSummary head, List<RunSummary> earlier, boolean chosen) {
        Key key = new Key(Version.of(head), earlier.stream().map(Version::of).toList(), chosen);
        Differences known = find(key);
        if (known != null) {
            return known;
        }
        // Matching holds every key of both runs, so two at once could take the host's heap.
        synchronized (working) {
            Differences found = find(key);
            return found != null ? found : keep(key, compare(head, earlier, chosen));
        }
    }

    private Differences compare(RunSummary head, List<RunSummary> earlier, boolean chosen) {
        Matching matching = new Matching(new RunRows(head, runs.view(head.id())));
        for (int i = 0; i < earlier.size() && matching.isOpen(); i++) {
            matching.with(new RunRows(earlier.get(i), runs.view(earlier.get(i).id())));
        }
        if (chosen) {
            requireRelated(earlier.get(0), head, matching);
        }
        return new Differences(matching, chosen);
    }

    /** A suite may have been renamed, or imported under another name, so its tests decide. */
    private static void requireRelated(RunSummary base, RunSummary head, Matching matching) {
        if (!Suite.of(base).equals(Suite.of(head))
                && matching.matches.stream().noneMatch(match -> match.base != null && match.head != null)) {
            throw new Refusal(
                    Kind.CONFLICT,
                    "Run " + base.id() + " is of the suite \"" + Suite.of(base).key() + "\" and run " + head.id()
                            + " of \"" + Suite.of(head).key()
                            + "\", and they have no test in common. Choose two runs of one suite.");
        }
    }

    private synchronized @Nullable Differences find(Key key) {
        SoftReference<Differences> known = kept.get(key);
        return known == null ? null : known.get();
    }

    private synchronized Differences keep(Key key, Differences differences) {
        kept.put(key, new SoftReference<>(differences));
        if (kept.size() > MOST_KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
        return differences;
    }
}
