package dev.runboard.eventmodel.coverage;

import dev.runboard.eventmodel.merge.Proof;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.runs.Run;
import dev.runboard.runs.Runs;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the tests that have one of a model's identities. A live run is searched only where it has grown, and the
 * outline of a run that is over is read once.
 */
final class TestFinder {
    private static final int REMEMBERED_RUNS = 32;

    /** How far a live run has been searched, or all that was found in one that is over. */
    private record Search(RunSummary run, List<Long> ids, Map<String, List<TestCase>> found) {}

    private final Runs runs;
    private final Set<String> identities;
    private final Map<String, SoftReference<Search>> searches = new LinkedHashMap<>();

    TestFinder(Runs runs, Set<String> identities) {
        this.runs = runs;
        this.identities = identities;
    }

    /** By identity. A row is also found under that of its parameterized test. */
    synchronized Map<String, List<TestCase>> in(RunSummary run) {
        if (identities.isEmpty()) {
            return Map.of();
        }
        SoftReference<Search> kept = searches.remove(run.id());
        Search search = kept == null ? null : kept.get();
        if (search == null || !search.run().equals(run) || run.live()) {
            search = run.live() ? searchLive(run, search) : searchStored(run);
        }
        searches.put(run.id(), new SoftReference<>(search));
        if (searches.size() > REMEMBERED_RUNS) {
            searches.remove(searches.keySet().iterator().next());
        }
        return search.found();
    }

    private Search searchLive(RunSummary summary, @Nullable Search before) {
        Run run = runs.get(summary.id());
        Set<Long> ids = new LinkedHashSet<>();
        int searched = 0;
        if (before != null && before.run().live()) {
            ids.addAll(before.ids());
            searched = before.run().counts().total();
        }
        ids.addAll(run.findTests(searched, this::wants));
        return new Search(summary, List.copyOf(ids), byIdentity(run.rowsOf(ids)));
    }

    private Search searchStored(RunSummary run) {
        List<TestCase> found = new ArrayList<>();
        runs.view(run.id()).forEachChunk(chunk -> {
            if (chunk.tests().identity().stream().anyMatch(this::wants)) {
                chunk.tests().rows(any -> true).stream()
                        .filter(test -> wants(test.identity()))
                        .forEach(found::add);
            }
        });
        return new Search(run, List.of(), byIdentity(found));
    }

    private boolean wants(String identity) {
        return identities.contains(identity) || identities.contains(Proof.withoutRows(identity));
    }

    private static Map<String, List<TestCase>> byIdentity(List<TestCase> tests) {
        Map<String, List<TestCase>> found = new HashMap<>();
        for (TestCase test : tests) {
            String whole = Proof.withoutRows(test.identity());
            found.computeIfAbsent(whole, none -> new ArrayList<>(1)).add(test);
            if (!whole.equals(test.identity())) {
                found.computeIfAbsent(test.identity(), none -> new ArrayList<>(1))
                        .add(test);
            }
        }
        return found;
    }
}
