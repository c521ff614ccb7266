package dev.runboard.scenario.defined;

import dev.runboard.model.ParameterType;
import dev.runboard.scenario.Inputs;
import dev.runboard.scenario.Parameter;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One variant of a scenario, and a value for each of its parameters. */
public final class Arguments implements Inputs {
    private final Signature signature;
    private final @Nullable String variant;
    private final Map<String, String> given;
    private final Predicate<String> secretName;

    /**
     * @param given texts that their parameters can read
     * @param secretName tells which parameters are secret beside those that say so
     */
    public Arguments(
            Signature signature, @Nullable String variant, Map<String, String> given, Predicate<String> secretName) {
        this.signature = signature;
        this.variant = variant;
        this.given = Map.copyOf(given);
        this.secretName = secretName;
    }

    @Nullable
    String variantName() {
        return variant;
    }

    @Override
    public String variant() {
        if (variant == null) {
            throw new IllegalStateException("The scenario reads its variant, but declares none. Add withVariants(…).");
        }
        return variant;
    }

    @Override
    public <E extends Enum<E>> E variant(Class<E> type) {
        String name = variant();
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> constant.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("The variant \"" + name + "\" is no constant of "
                        + type.getSimpleName() + ". Declare withVariants(" + type.getSimpleName() + ".class)."));
    }

    @Override
    public <T> T parameter(Parameter<T> asked) {
        DefinedParameter<T> parameter = (DefinedParameter<T>) asked;
        if (signature.parameters().stream().noneMatch(parameter::isSameAs)) {
            throw new IllegalStateException("The scenario reads the parameter \"" + parameter.name()
                    + "\", but does not declare it. Pass the same constant to withParameters(…).");
        }
        return parameter.read(textOf(parameter)).orElseThrow();
    }

    /** Both must be of one scenario. */
    public boolean hasSameValuesAs(Arguments other) {
        return signature.parameters().stream().allMatch(each -> parameter(each).equals(other.parameter(each)));
    }

    private String textOf(DefinedParameter<?> parameter) {
        String name = parameter.name();
        return signature.fixedBy(variant).getOrDefault(name, given.getOrDefault(name, parameter.defaultText()));
    }

    /**
     * The values as a run records them; absent if there are none. A secret shows as {@code mask} if it was asked for,
     * and else not at all, so that the run can be repeated from its record.
     */
    public @Nullable Map<String, String> recorded(String mask) {
        Map<String, String> values = new LinkedHashMap<>();
        for (DefinedParameter<?> parameter : signature.parameters()) {
            if (!parameter.isSecret(secretName)) {
                values.put(parameter.name(), textOf(parameter));
            } else if (given.containsKey(parameter.name())) {
                values.put(parameter.name(), mask);
            }
        }
        return values.isEmpty() ? null : values;
    }

    /** The texts to mask wherever they stand. Those that are not in use are among them, as the source shows them. */
    public List<String> secrets() {
        return signature.parameters().stream()
                .filter(parameter -> parameter.type() != ParameterType.BOOLEAN && parameter.isSecret(secretName))
                .flatMap(parameter -> Stream.concat(
                        Stream.of(textOf(parameter), parameter.defaultText()),
                        signature.variants().values().stream()
                                .flatMap(fixed -> Stream.ofNullable(fixed.get(parameter.name())))))
                .distinct()
                .filter(text -> !text.isEmpty())
                .toList();
    }

    /** The values as a browser scenario gets them. A decimal stays text, which keeps it exact. */
    public Map<String, Object> plainValues() {
        Map<String, Object> values = new LinkedHashMap<>();
        for (DefinedParameter<?> parameter : signature.parameters()) {
            Object value = parameter(parameter);
            values.put(
                    parameter.name(),
                    switch (parameter.type()) {
                        case INTEGER, BOOLEAN -> value;
                        case DURATION -> ((Duration) value).toMillis();
                        case TEXT, DECIMAL, CHOICE -> textOf(parameter);
                    });
        }
        return values;
    }
}
