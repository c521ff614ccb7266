package dev.runboard.catalog;

import dev.runboard.capture.Text;
import dev.runboard.masking.Masking;
import dev.runboard.scenario.Arguments;
import dev.runboard.scenario.Parameter;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.Signature;
import dev.runboard.trouble.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns chosen scenarios into tests: one for each wanted variant, with its values. It refuses by field. */
final class Binder {
    private static final int MOST_QUOTED = 80;

    private final Predicate<String> secretName;
    private final Map<Key, Scenario> tests = new LinkedHashMap<>();

    private record Key(String scenario, @Nullable String variant) {}

    /** A scenario, and whether it was asked for by its id and not as a member of something. */
    record Chosen(Scenario scenario, boolean byId) {}

    Binder(Predicate<String> secretName) {
        this.secretName = secretName;
    }

    /** Each scenario and variant once, in the order asked for. */
    List<Scenario> tests() {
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
        List<Scenario> added = new ArrayList<>();
        for (Chosen each : chosen) {
            List<Scenario> cases = each.scenario().cases().stream()
                    .filter(one -> variant == null || one.variant() == null || variant.equals(one.variant()))
                    .toList();
            if (variant != null && cases.isEmpty() && each.byId()) {
                throw noVariant(variant, List.of(each));
            }
            added.addAll(cases);
        }
        given.forEach((name, text) -> validate(name, text, added));
        for (Scenario test : added) {
            Arguments arguments = new Arguments(test.signature(), test.variant(), given, secretName);
            tests.putIfAbsent(new Key(test.id(), test.variant()), test.withArguments(arguments));
        }
    }

    private static Refusal noVariant(String variant, List<Chosen> chosen) {
        Stream<String> known =
                chosen.stream().flatMap(each -> each.scenario().signature().variants().keySet().stream());
        List<Scenario> scenarios = chosen.stream().map(Chosen::scenario).toList();
        return Refusal.ofField("variant", lacking(scenarios, "variant", variant, known));
    }

    private void validate(String name, String text, List<Scenario> added) {
        String field = "parameters." + Text.cut(name, MOST_QUOTED);
        List<Scenario> takers = added.stream()
                .filter(test -> test.signature().parameter(name).isPresent())
                .toList();
        if (takers.isEmpty()) {
            Stream<String> known = added.stream()
                    .flatMap(test -> test.signature().parameters().stream())
                    .map(Parameter::name);
            throw Refusal.ofField(field, lacking(added, "parameter", name, known));
        }
        if (text.contains(Masking.MASK)) {
            throw Refusal.ofField(
                    field,
                    "The parameter \"" + name
                            + "\" was masked when its run was recorded. Start the scenario anew, and give the value again.");
        }
        boolean taken = false;
        for (Scenario test : takers) {
            Parameter<?> parameter = test.signature().parameter(name).orElseThrow();
            String fixed = test.signature().fixedBy(test.variant()).get(name);
            if (parameter.read(text).isEmpty()) {
                boolean secret = takers.stream().anyMatch(other -> isSecret(other, name));
                throw Refusal.ofField(
                        field,
                        "The parameter \"" + name + "\" must be " + parameter.rule()
                                + (secret ? "." : ", not " + quoted(text) + "."));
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
        Map<String, String> values = new LinkedHashMap<>(given);
        values.replaceAll(
                (name, text) -> tests.values().stream().anyMatch(test -> isSecret(test, name)) ? Masking.MASK : text);
        return values.isEmpty() ? null : values;
    }

    private boolean isSecret(Scenario test, String name) {
        return test.signature()
                .parameter(name)
                .filter(parameter -> parameter.isSecret(secretName))
                .isPresent();
    }

    private static String lacking(List<Scenario> scenarios, String what, String name, Stream<String> known) {
        boolean one = scenarios.stream().map(Scenario::id).distinct().count() == 1;
        String names = known.distinct().limit(20).collect(Collectors.joining(", "));
        return (one ? "The scenario \"" + scenarios.get(0).id() + "\" has no " : "None of the chosen scenarios has a ")
                + what + " " + quoted(name) + (one ? ". It has " : ". They have ") + (names.isEmpty() ? "none" : names)
                + ".";
    }

    private static String quoted(String text) {
        return "\"" + Text.cut(text, MOST_QUOTED) + "\"";
    }
}
