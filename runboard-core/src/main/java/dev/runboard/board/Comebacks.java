package dev.runboard.board;

import dev.runboard.catalog.Catalog;
import dev.runboard.catalog.Selection;
import dev.runboard.json.Json;
import dev.runboard.masking.Masking;
import dev.runboard.queue.Comeback;
import dev.runboard.queue.Work;
import dev.runboard.scenario.defined.DefinedScenario;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.CatalogEntry;
import dev.runboard.wire.StartRequest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Says what of a request may be stored while it waits, and finds its tests again after a restart. */
final class Comebacks {
    private final Catalog catalog;
    private final Masking masking;

    Comebacks(Catalog catalog, Masking masking) {
        this.catalog = catalog;
        this.masking = masking;
    }

    Comeback of(StartRequest wanted, Selection selection, Work work) {
        if (work.desk() != null) {
            return Comeback.never(
                    "It has browser scenarios, and its page's permission to run them ends with the application.");
        }
        if (wanted.debug() != null) {
            return Comeback.never("It is a debug run, which would hold a slot with nobody to step through it.");
        }
        if (holdsSecret(wanted, selection)) {
            return Comeback.never("It was given a secret, which is never stored.");
        }
        return new Comeback(
                wanted, selection.scenarios().stream().map(Comebacks::testOf).toList(), null);
    }

    /** Besides its values, a request has other free text, such as the version. */
    private boolean holdsSecret(StartRequest wanted, Selection selection) {
        byte[] json = Json.write(wanted);
        return !selection.secrets().isEmpty()
                || !Arrays.equals(json, masking.newMasker().maskFile(json));
    }

    /** What was queued is what runs: a scenario that has been added since stays out, and a missing one stops it all. */
    List<DefinedScenario> find(List<Comeback.Test> tests, Selection today) {
        Map<Comeback.Test, Deque<DefinedScenario>> offered = today.scenarios().stream()
                .collect(Collectors.groupingBy(Comebacks::testOf, Collectors.toCollection(ArrayDeque::new)));
        List<DefinedScenario> found = new ArrayList<>();
        for (Comeback.Test test : tests) {
            DefinedScenario scenario =
                    offered.getOrDefault(test, new ArrayDeque<>()).poll();
            if (scenario == null) {
                throw missing(test);
            }
            found.add(scenario);
        }
        return found;
    }

    private Refusal missing(Comeback.Test test) {
        String what = "\"" + test.scenario() + "\"";
        Optional<CatalogEntry> entry = catalog.listing().entries().stream()
                .filter(each -> each.id().equals(test.scenario()))
                .findFirst();
        if (entry.isEmpty()) {
            return new Refusal(Kind.UNKNOWN, "The scenario " + what + " is gone from the catalog.");
        }
        if (!entry.get().allowed()) {
            return new Refusal(Kind.NOT_ALLOWED, "The scenario " + what + " is no longer allowed by runboard.allow.");
        }
        String variant = test.variant() == null ? "" : " in the variant \"" + test.variant() + "\"";
        return new Refusal(Kind.CONFLICT, "Its request no longer selects " + what + variant + " as it did.");
    }

    private static Comeback.Test testOf(DefinedScenario scenario) {
        return new Comeback.Test(scenario.id(), scenario.variant());
    }
}
