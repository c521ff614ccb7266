package dev.runboard.catalog;

import dev.runboard.capture.Text;
import dev.runboard.masking.EventMasker;
import dev.runboard.masking.Masking;
import dev.runboard.scenario.defined.Arguments;
import dev.runboard.scenario.defined.DefinedParameter;
import dev.runboard.scenario.defined.DefinedScenario;
import dev.runboard.scenario.defined.Signature;
import dev.runboard.trouble.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns chosen scenarios into tests: one for each wanted variant, with its values. It refuses by field. */
final class Binder {
    private static final int MOST_QUOTED = 80;

    private final EventMasker masker;
    private final Map<Key, DefinedScenario> tests = new LinkedHashMap<>();
    private final Map<Key, Arguments> values = new HashMap<>();
    private final Set<String> secrets = new LinkedHashSet<>();

    private record Key(String scenario, @Nullable String variant) {}

    /** A scenario, and whether it was asked for by its id and not as a member of something. */
    record Chosen(DefinedScenario scenario, boolean byId) {}

    Binder(EventMasker masker) {
        this.masker = masker;
    }

    /** Each scenario and variant once, in the order asked for. */
    List<DefinedScenario> tests() {
        return List.copyOf(tests.values());
    }

    /**
     * The variant and each value must mean something to one of the scenarios at least. A scenario with no variants runs
     * whatever the variant; a member that has only others is left out.
     */
    void add(List<Chosen> chosen, @Nullable String variant, Map<String, String> given) {
        List<Signature> signatures =
                chosen.stream().map(each -> each.scenario().signature()).toList();
        if (variant != null
                && signatures.stream().noneMatch(each -> each.variants().containsKey(variant))) {
            throw noVariant(variant, chosen);
        }
        List<DefinedScenario> added = new ArrayList<>();
        for (Chosen each : chosen) {
            List<DefinedScenario> cases = each.scenario().cases().stream()
                    .filter(one -> variant == null || one.variant() == null || variant.equals(one.variant()))
                    .toList();
            if (variant != null && cases.isEmpty() && each.byId()) {
                throw noVariant(variant, List.of(each));
            }
            added.addAll(cases);
        }
        given.forEach((name, text) -> validate(name, text, added));
        for (DefinedScenario test : added) {
            Arguments arguments = new Arguments(test.signature(), test.variant(), given, masker::isSecretName);
            Key key = new Key(test.id(), test.variant());
            Arguments earlier = values.putIfAbsent(key, arguments);
            if (earlier != null && !earlier.hasSameValuesAs(arguments)) {
                throw Refusal.ofField(
                        "cases",
                        "The test " + quoted(test.testName())
                                + " is asked for twice, with different values, and a run has it once. Start a run for each.");
            }
            tests.putIfAbsent(key, test.withArguments(arguments));
        }
    }

    private static Refusal noVariant(String variant, List<Chosen> chosen) {
        Stream<String> known =
                chosen.stream().flatMap(each -> each.scenario().signature().variants().keySet().stream());
        List<DefinedScenario> scenarios = chosen.stream().map(Chosen::scenario).toList();
        return Refusal.ofField("variant", lacking(scenarios, "variant", variant, known));
    }

    private void validate(String name, String text, List<DefinedScenario> added) {
        String field = "parameters." + Text.cut(name, MOST_QUOTED);
        List<DefinedScenario> takers = added.stream()
                .filter(test -> test.signature().parameter(name).isPresent())
                .toList();
        if (takers.isEmpty()) {
            Stream<String> known = added.stream()
                    .flatMap(test -> test.signature().parameters().stream())
                    .map(DefinedParameter::name);
            throw Refusal.ofField(field, lacking(added, "parameter", name, known));
        }
        if (text.contains(Masking.MASK)) {
            throw Refusal.ofField(
                    field,
                    "The parameter \"" + name
                            + "\" was masked when its run was recorded. Start the scenario anew, and give the value again.");
        }
        if (takers.stream().anyMatch(test -> isSecret(test, name))
                || !masker.mask(text).equals(text)) {
            secrets.add(name);
        }
        boolean taken = false;
        for (DefinedScenario test : takers) {
            DefinedParameter<?> parameter = test.signature().parameter(name).orElseThrow();
            String fixed = test.signature().fixedBy(test.variant()).get(name);
            if (parameter.read(text).isEmpty()) {
                throw Refusal.ofField(
                        field,
                        "The parameter \"" + name + "\" must be " + parameter.rule()
                                + (secrets.contains(name) ? "." : ", not " + quoted(text) + "."));
            }
            taken |= fixed == null || parameter.read(fixed).equals(parameter.read(text));
        }
        if (!taken) {
            throw Refusal.ofField(
                    field,
                    "The parameter \"" + name + "\" is fixed by the variant \""
                            + takers.get(0).variant() + "\". Leave it out, or choose a variant that leaves it open.");
        }
    }

    /** The values that were asked for, as their run records them; absent if there are none. */
    @Nullable
    Map<String, String> recorded(Map<String, String> given) {
        Map<String, String> shown = new LinkedHashMap<>(given);
        shown.replaceAll((name, text) -> secrets.contains(name) ? Masking.MASK : text);
        return shown.isEmpty() ? null : shown;
    }

    /** The parameters that were given a secret: by their declaration, their name, or the look of the value. */
    List<String> secrets() {
        return List.copyOf(secrets);
    }

    private boolean isSecret(DefinedScenario test, String name) {
        return test.signature()
                .parameter(name)
                .filter(parameter -> parameter.isSecret(masker::isSecretName))
                .isPresent();
    }

    private static String lacking(List<DefinedScenario> scenarios, String what, String name, Stream<String> known) {
        boolean one = scenarios.stream().map(DefinedScenario::id).distinct().count() == 1;
        String names = known.distinct().limit(20).collect(Collectors.joining(", "));
        return (one ? "The scenario \"" + scenarios.get(0).id() + "\" has no " : "None of the chosen scenarios has a ")
                + what + " " + quoted(name) + (one ? ". It has " : ". They have ") + (names.isEmpty() ? "none" : names)
                + ".";
    }

    private static String quoted(String text) {
        return "\"" + Text.cut(text, MOST_QUOTED) + "\"";
    }
}
