package dev.runboard.scenario.defined;

import dev.runboard.scenario.Parameter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The variants and the parameters that a scenario declares, each in its order.
 *
 * @param variants for each name, the values that it fixes
 */
public record Signature(Map<String, Map<String, String>> variants, List<DefinedParameter<?>> parameters) {
    static final Signature NONE = new Signature(Map.of(), List.of());
    private static final int MOST = 100;
    private static final Pattern VARIANT = Pattern.compile("(?!\\s)\\P{Cc}{1,80}(?<!\\s)");

    public Optional<DefinedParameter<?>> parameter(String name) {
        return parameters.stream().filter(each -> each.name().equals(name)).findFirst();
    }

    /** The values that this variant fixes; none without a variant. */
    public Map<String, String> fixedBy(@Nullable String variant) {
        return variant == null ? Map.of() : variants.getOrDefault(variant, Map.of());
    }

    /** A mistake is told to {@code refuse}, and changes nothing. */
    Signature withParameter(@Nullable DefinedParameter<?> added, Consumer<String> refuse) {
        if (added == null || added.problem() != null) {
            refuse.accept(
                    added == null
                            ? "One of the scenario's parameters is null. Declare its constant before the scenario."
                            : added.problem());
            return this;
        }
        DefinedParameter<?> known = parameter(added.name()).orElse(null);
        if (known != null && !known.isSameAs(added)) {
            refuse.accept("Two parameters are named \"" + added.name() + "\". Rename one of them.");
        } else if (known == null && parameters.size() == MOST) {
            refuse.accept("The scenario has more than " + MOST + " parameters. Split it.");
        } else {
            List<DefinedParameter<?>> all = new ArrayList<>(parameters);
            if (known == null) {
                all.add(added);
            } else if (!known.isSecret()) {
                all.set(all.indexOf(known), added);
            }
            return new Signature(variants, List.copyOf(all));
        }
        return this;
    }

    /** A mistake is told to {@code refuse}. The parameters that the variant fixes need no declaration of their own. */
    Signature withVariant(@Nullable String name, List<Parameter.@Nullable Value> values, Consumer<String> refuse) {
        if (name == null || !VARIANT.matcher(name).matches()) {
            refuse.accept("\"" + name
                    + "\" cannot name a variant. Use one line of 1 to 80 characters, with no space at either end.");
            return this;
        }
        if (variants.containsKey(name) || variants.size() == MOST) {
            refuse.accept(
                    variants.containsKey(name)
                            ? "Two variants are named \"" + name + "\". Rename one of them."
                            : "The scenario has more than " + MOST + " variants. Use a loop, or split it.");
            return this;
        }
        Signature next = this;
        Map<String, String> fixed = new LinkedHashMap<>();
        for (Parameter.Value value : values) {
            if (value == null) {
                refuse.accept("The variant \"" + name + "\" was given a null. Pass PARAMETER.is(value).");
                continue;
            }
            DefinedParameter<?> parameter = ((DefinedParameter.Fixed) value).parameter();
            String text = ((DefinedParameter.Fixed) value).text();
            next = next.parameters.stream().anyMatch(parameter::isSameAs) && !parameter.isSecret()
                    ? next
                    : next.withParameter(parameter, refuse);
            if (text == null || parameter.read(text).isEmpty()) {
                refuse.accept(
                        "In the variant \"" + name + "\", " + parameter.name() + " must be " + parameter.rule() + ".");
            } else {
                fixed.put(parameter.name(), text);
            }
        }
        Map<String, Map<String, String>> all = new LinkedHashMap<>(variants);
        all.put(name, Collections.unmodifiableMap(fixed));
        return new Signature(Collections.unmodifiableMap(all), next.parameters);
    }
}
