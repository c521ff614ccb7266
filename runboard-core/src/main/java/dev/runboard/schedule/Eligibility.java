package dev.runboard.schedule;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.catalog.Catalog;
import dev.runboard.catalog.Selection;
import dev.runboard.scenario.defined.DefinedScenario;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.ScheduledWork;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Whether work can run with nobody there: the catalog's and the allowlist's word, and that it needs no page. */
record Eligibility(Catalog catalog) {
    /** Refuses what could not run now. A collection may hold browser scenarios, which its runs then skip. */
    Selection check(ScheduledWork work) {
        if (Stream.of(work.scenarios(), work.features(), work.tags(), work.collection(), work.all())
                .allMatch(Objects::isNull)) {
            throw Refusal.ofField(
                    "scenarios", "The schedule runs nothing. Give it scenarios, features, tags, a collection, or all.");
        }
        Selection selection = catalog.select(work.asRequest());
        List<String> named = requireNonNullElse(work.scenarios(), List.of());
        boolean nothingElse = unattended(selection).isEmpty();
        for (DefinedScenario scenario : selection.scenarios()) {
            if (scenario.browserModule() != null && (nothingElse || named.contains(scenario.id()))) {
                throw Refusal.ofField(
                        "scenarios",
                        "\"" + scenario.id()
                                + "\" runs in a browser, inside the console's page, and a schedule fires with"
                                + " no page open. Schedule a server scenario, which may drive a browser of its own.");
            }
        }
        return selection;
    }

    /** The same for work that is to be written to a file. */
    void checkForSaving(ScheduledWork work) {
        check(work).secrets().stream().findFirst().ifPresent(name -> {
            throw Refusal.ofField(
                    "parameters." + name,
                    "The value of \"" + name + "\" is a secret, and a saved schedule is a plain file."
                            + " Leave it at its default, or declare the schedule in the application's configuration.");
        });
    }

    /** The ids of those that a scheduled run executes. */
    static List<String> unattended(Selection selection) {
        return selection.scenarios().stream()
                .filter(scenario -> scenario.browserModule() == null)
                .map(DefinedScenario::id)
                .distinct()
                .toList();
    }
}
