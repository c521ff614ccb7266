package dev.runboard.cli.words;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.cli.terminal.SafeText;
import dev.runboard.cli.terminal.Table;
import dev.runboard.model.Host;
import dev.runboard.wire.CatalogCollection;
import dev.runboard.wire.CatalogEntry;
import dev.runboard.wire.CatalogListing;
import dev.runboard.wire.CatalogParameter;
import dev.runboard.wire.CatalogVariant;
import dev.runboard.wire.CollectionKind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A catalog, for a terminal. */
public final class CatalogWords {
    private CatalogWords() {}

    public static String of(CatalogListing catalog) {
        Table scenarios = new Table("SCENARIO", "RUNS", "TAGS", "VARIANTS");
        Table parameters = new Table("SCENARIO", "PARAMETER", "DEFAULT", "MUST BE");
        Table collections = new Table("COLLECTION", "ALLOWED", "WORKERS", "DESCRIPTION");
        List<String> problems = new ArrayList<>(catalog.problems());
        for (CatalogEntry entry : catalog.entries()) {
            scenarios.add(
                    entry.id(),
                    where(entry),
                    String.join(", ", entry.tags()),
                    entry.variants().stream().map(CatalogVariant::name).collect(Collectors.joining(", ")));
            for (CatalogParameter each : entry.parameters()) {
                parameters.add(entry.id(), each.name(), requireNonNullElse(each.byDefault(), "(secret)"), each.rule());
            }
            Stream.ofNullable(entry.problem()).forEach(problem -> problems.add(entry.id() + ": " + problem));
        }
        List<CatalogCollection> named = catalog.collections().stream()
                .filter(each -> each.kind() == CollectionKind.NAMED)
                .toList();
        for (CatalogCollection each : named) {
            collections.add(
                    each.name(), each.allowed() + " of " + each.members().size(), each.workers(), each.description());
            Stream.ofNullable(each.problem()).forEach(problems::add);
        }
        boolean anyParameter =
                catalog.entries().stream().anyMatch(entry -> !entry.parameters().isEmpty());
        return (catalog.entries().isEmpty() ? "" : scenarios + "\n")
                + (anyParameter ? parameters + "\n" : "")
                + (named.isEmpty() ? "" : collections + "\n")
                + problems.stream()
                        .map(problem -> "Problem: " + SafeText.oneLine(problem) + "\n")
                        .collect(Collectors.joining())
                + "Scenarios: " + catalog.entries().size() + ". Allowed: "
                + catalog.entries().stream().filter(CatalogEntry::allowed).count() + ".";
    }

    private static String where(CatalogEntry entry) {
        if (!entry.allowed()) {
            return "not allowed";
        }
        if (entry.skipReason() != null) {
            return "skipped";
        }
        return entry.host() == Host.BROWSER ? "in a browser" : "on the server";
    }
}
