package dev.runboard.catalog;

import dev.runboard.masking.EventMasker;
import dev.runboard.masking.Masking;
import dev.runboard.model.Host;
import dev.runboard.model.PlannedStep;
import dev.runboard.scenario.ScenarioCollection;
import dev.runboard.scenario.defined.Arguments;
import dev.runboard.scenario.defined.DefinedParameter;
import dev.runboard.scenario.defined.DefinedScenario;
import dev.runboard.scenario.defined.Signature;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.CatalogCollection;
import dev.runboard.wire.CatalogEntry;
import dev.runboard.wire.CatalogListing;
import dev.runboard.wire.CatalogParameter;
import dev.runboard.wire.CatalogVariant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes scenarios and collections for a reader, masked. It serves one answer. */
final class Listing {
    private static final int MOST_LISTED_STEPS = 200;

    private final Previews previews;
    private final Allowlist allowlist;
    private final EventMasker masker;

    Listing(Previews previews, Allowlist allowlist, EventMasker masker) {
        this.previews = previews;
        this.allowlist = allowlist;
        this.masker = masker;
    }

    CatalogListing of(Collection<List<DefinedScenario>> scenarios, Groups groups, List<String> problems) {
        // A planned step may be named after a value.
        for (List<DefinedScenario> sameId : scenarios) {
            new Arguments(sameId.get(0).signature(), null, Map.of(), masker::isSecretName)
                    .secrets()
                    .forEach(masker::register);
        }
        return new CatalogListing(
                scenarios.stream().map(this::entry).toList(),
                groups.all().stream()
                        .filter(group -> group.isShowable(masker::mask))
                        .map(this::collection)
                        .toList(),
                ScenarioCollection.MOST_WORKERS,
                problems.stream().map(masker::mask).toList());
    }

    private CatalogEntry entry(List<DefinedScenario> sameId) {
        DefinedScenario scenario = sameId.get(0);
        Signature signature = scenario.signature();
        List<PlannedStep> planned = previews.stepsOf(scenario);
        List<PlannedStep> steps = planned.stream()
                .limit(MOST_LISTED_STEPS)
                .map(step -> new PlannedStep(
                        step.depth(), step.kind(), step.keyword(), masker.mask(step.name()), step.source()))
                .toList();
        boolean allowed = allowlist.allows(scenario.id());
        return new CatalogEntry(
                scenario.id(),
                scenario.feature(),
                scenario.name(),
                mask(scenario.description()),
                scenario.tags().stream().map(masker::mask).toList(),
                scenario.browserModule() == null ? Host.SERVER : Host.BROWSER,
                allowed,
                allowed ? null : allowlist.settingFor(scenario.id()),
                sameId.size() > 1 ? Discovery.duplicate(sameId) : mask(previews.problemOf(scenario)),
                mask(scenario.skipReason()),
                scenario.retries(),
                scenario.source(),
                steps,
                planned.size() - steps.size(),
                signature.variants().keySet().stream()
                        .map(name -> variant(signature, name))
                        .toList(),
                signature.parameters().stream().map(this::parameter).toList(),
                scenario.runsAlone());
    }

    private CatalogVariant variant(Signature signature, String name) {
        Map<String, String> fixed = new LinkedHashMap<>(signature.fixedBy(name));
        fixed.replaceAll((parameter, text) ->
                signature.parameter(parameter).orElseThrow().isSecret(masker::isSecretName)
                        ? Masking.MASK
                        : masker.mask(text));
        return new CatalogVariant(name, fixed);
    }

    private CatalogParameter parameter(DefinedParameter<?> parameter) {
        String byDefault = parameter.defaultText();
        boolean secret = parameter.isSecret(masker::isSecretName)
                || !masker.mask(byDefault).equals(byDefault);
        return new CatalogParameter(
                parameter.name(),
                parameter.type(),
                mask(parameter.description()),
                parameter.rule(),
                secret ? null : byDefault,
                parameter.choices());
    }

    private CatalogCollection collection(Group group) {
        return new CatalogCollection(
                group.id(),
                group.kind(),
                group.name(),
                mask(group.description()),
                group.workers(),
                group.members().stream().map(DefinedScenario::id).toList(),
                group.allowed(allowlist).size(),
                group.unmatched().stream().map(masker::mask).toList(),
                group.refusal(allowlist)
                        .map(Refusal::getMessage)
                        .map(masker::mask)
                        .orElse(null));
    }

    private @Nullable String mask(@Nullable String text) {
        return text == null ? null : masker.mask(text);
    }
}
