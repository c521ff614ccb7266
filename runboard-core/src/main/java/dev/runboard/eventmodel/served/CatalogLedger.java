package dev.runboard.eventmodel.served;

import dev.runboard.eventmodel.merge.Observed;
import dev.runboard.eventmodel.suites.KnownSpecification;
import dev.runboard.eventmodel.suites.Ledger;
import dev.runboard.eventmodel.suites.SuiteKey;
import dev.runboard.masking.EventMasker;
import dev.runboard.masking.Masking;
import dev.runboard.model.BoundTest.Binding;
import dev.runboard.scenario.defined.DefinedScenario;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The catalog says which scenarios there are and what they are bound to; runs add only what they were seen to do. */
final class CatalogLedger {
    private CatalogLedger() {}

    static Ledger of(Application application, Collection<Ledger> ledgers, Masking masking, long startedAt) {
        SuiteKey key = SuiteKey.catalog(application.name());
        Optional<Ledger> learnt =
                ledgers.stream().filter(ledger -> ledger.suite().equals(key)).findAny();
        Map<String, Observed> observed = new HashMap<>();
        learnt.ifPresent(ledger -> ledger.specifications()
                .forEach(known -> observed.put(known.observed().identity(), known.observed())));
        EventMasker masker = masking.newMasker();
        List<KnownSpecification> specifications = application.catalog().bound().stream()
                .map(scenario -> known(scenario, observed.get(scenario.id()), masker))
                .toList();
        return new Ledger(key, application.checkout(), learnt.map(Ledger::at).orElse(startedAt), 0, 0, specifications);
    }

    private static KnownSpecification known(DefinedScenario scenario, @Nullable Observed seen, EventMasker masker) {
        String skip = scenario.skipReason();
        Observed observed = new Observed(
                scenario.id(),
                scenario.name(),
                skip == null ? null : masker.mask(skip),
                seen == null ? List.of() : seen.acts(),
                seen != null && seen.whole());
        List<Binding> bindings = scenario.slices().stream()
                .map(slice -> new Binding(
                        slice.model() == null ? null : masker.mask(slice.model()), masker.mask(slice.slice())))
                .toList();
        return new KnownSpecification(observed, bindings, null, null, 0);
    }
}
