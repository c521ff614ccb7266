package dev.runboard.eventmodel.served;

import dev.runboard.eventmodel.document.Names;
import dev.runboard.eventmodel.merge.DeclaredSource;
import dev.runboard.eventmodel.merge.ModelSources;
import dev.runboard.eventmodel.merge.Observed;
import dev.runboard.eventmodel.merge.SuiteSource;
import dev.runboard.eventmodel.suites.KnownSpecification;
import dev.runboard.eventmodel.suites.Ledger;
import dev.runboard.model.BoundTest.Binding;
import dev.runboard.model.TouchKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Sorts all of a board's sources by the model that they speak of. */
final class Gathering {
    private final Map<String, String> names = new TreeMap<>();
    private final Map<String, List<DeclaredSource>> declared = new HashMap<>();
    private final Map<String, List<SuiteSource>> suites = new HashMap<>();

    private Gathering() {}

    /** By the key of the model's name. */
    static Map<String, ModelSources> of(List<DeclaredSource> documents, List<Ledger> ledgers) {
        Gathering all = new Gathering();
        documents.forEach(source -> all.declared
                .computeIfAbsent(all.keyOf(source.document().name()), none -> new ArrayList<>())
                .add(source));
        Homes homes = new Homes(documents);
        ledgers.forEach(ledger -> all.add(ledger, homes.of(ledger)));
        Map<String, ModelSources> models = new LinkedHashMap<>();
        all.names.forEach((key, name) -> models.put(
                key,
                ModelSources.of(
                        name, all.declared.getOrDefault(key, List.of()), all.suites.getOrDefault(key, List.of()))));
        return models;
    }

    private String keyOf(String model) {
        String key = Names.key(model);
        names.merge(key, model, (one, other) -> one.compareTo(other) <= 0 ? one : other);
        return key;
    }

    private void add(Ledger ledger, Function<Binding, String> home) {
        Map<Binding, String> keys = new HashMap<>();
        Map<String, Map<String, List<Observed>>> models = new HashMap<>();
        for (KnownSpecification known : ledger.specifications()) {
            for (Binding binding : known.bindings()) {
                if (!binding.slice().isBlank()) {
                    models.computeIfAbsent(
                                    keys.computeIfAbsent(binding, any -> keyOf(home.apply(any))),
                                    none -> new LinkedHashMap<>())
                            .computeIfAbsent(binding.slice(), none -> new ArrayList<>())
                            .add(known.observed());
                }
            }
        }
        boolean seesEvents = ledger.specifications().stream()
                .flatMap(known -> known.observed().acts().stream())
                .flatMap(List::stream)
                .anyMatch(seen -> seen.kind() == TouchKind.EVENT);
        models.forEach((key, slices) -> suites.computeIfAbsent(key, none -> new ArrayList<>())
                .add(new SuiteSource(
                        ledger.suite().sourceName(),
                        ledger.at(),
                        ledger.checkout(),
                        oneSpellingEach(slices),
                        seesEvents)));
    }

    private static Map<String, List<Observed>> oneSpellingEach(Map<String, List<Observed>> slices) {
        Map<String, String> spellings = new HashMap<>();
        Map<String, List<Observed>> joined = new LinkedHashMap<>();
        slices.forEach((name, specifications) -> joined.computeIfAbsent(
                        spellings.computeIfAbsent(Names.key(name), key -> name), none -> new ArrayList<>())
                .addAll(specifications));
        return joined;
    }
}
