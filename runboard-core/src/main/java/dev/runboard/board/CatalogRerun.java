package dev.runboard.board;

import dev.runboard.catalog.Catalog;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.runners.EarlierRun;
import dev.runboard.runners.Gone;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.ScenarioCase;
import dev.runboard.wire.StartRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A re-run of this application's scenarios, spelt out: each test with its variant and its values, on as many workers.
 *
 * @param missing a sentence on the tests that the catalog no longer has
 */
record CatalogRerun(StartRequest request, @Nullable String missing) {
    static CatalogRerun of(StartRequest wanted, EarlierRun earlier, Catalog catalog) {
        RunSummary run = earlier.summary();
        if (!run.catalogued()) {
            throw new Refusal(
                    Kind.CONFLICT,
                    "Run " + run.id() + " is not of this application's scenarios. Name a runner of its suite; api/runs/"
                            + run.id() + "/offer lists them.");
        }
        List<ScenarioCase> cases = new ArrayList<>();
        List<String> gone = new ArrayList<>();
        for (TestCase test : earlier.tests()) {
            if (has(catalog, test)) {
                cases.add(new ScenarioCase(test.identity(), test.variant(), test.parameters()));
            } else {
                gone.add(TestCase.nameOf(test.identity(), test.variant()));
            }
        }
        String missing = gone.isEmpty() ? null : Gone.from("The catalog", gone);
        // A collection is asked for as it is now, so that the new run shows in its view; so is the whole catalog.
        boolean asNow = earlier.entire() && (run.collection() != null || earlier.whole());
        if (cases.isEmpty() && !asNow) {
            throw missing == null ? earlier.nothingToRun() : new Refusal(Kind.UNKNOWN, missing);
        }
        boolean grown = asNow && run.collection() == null && (run.parameters() != null || hasNoOwnValues(cases));
        boolean byName = grown || (asNow && run.collection() != null);
        Integer workers = wanted.workers();
        return new CatalogRerun(
                StartRequest.of(List.of())
                        .page(wanted.page())
                        .via(wanted.via())
                        .all(grown)
                        .version(wanted.version())
                        .collection(byName ? run.collection() : null)
                        .cases(byName ? null : cases)
                        .workers(workers == null && run.lanes() > 0 ? Integer.valueOf(run.lanes()) : workers)
                        .variant(byName ? run.variant() : null)
                        .parameters(byName ? run.parameters() : null)
                        .debug(wanted.debug())
                        .build(),
                missing);
    }

    /** Values that came with single cases would be lost by asking for all. */
    private static boolean hasNoOwnValues(List<ScenarioCase> cases) {
        return cases.stream()
                .allMatch(each -> each.parameters() == null || each.parameters().isEmpty());
    }

    private static boolean has(Catalog catalog, TestCase test) {
        return catalog.has(test.identity())
                && (test.variant() == null
                        || catalog.casesOf(test.identity()).stream()
                                .anyMatch(each -> Objects.equals(each.variant(), test.variant())));
    }
}
