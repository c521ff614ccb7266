package dev.runboard.scenario.defined;

import static java.util.Objects.requireNonNull;

import dev.runboard.model.ParameterType;
import dev.runboard.scenario.Parameter;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A parameter with its rule, and how its values are read from text. */
public final class DefinedParameter<T> implements Parameter<T> {
    private static final Pattern NAME = Pattern.compile("[A-Za-z][\\w-]{0,63}");
    private static final int DEFAULT_LENGTH = 200;

    private final String name;
    private final Domain<T> domain;
    private final String defaultText;
    private final @Nullable String description;
    private final boolean secret;
    private final @Nullable String problem;

    record Fixed(DefinedParameter<?> parameter, @Nullable String text) implements Value {}

    private DefinedParameter(
            String name,
            Domain<T> domain,
            String defaultText,
            @Nullable String description,
            boolean secret,
            @Nullable String problem) {
        this.name = name;
        this.domain = domain;
        this.defaultText = defaultText;
        this.description = description;
        this.secret = secret;
        this.problem = problem;
    }

    public static DefinedParameter<String> text(String name, String byDefault) {
        return text(name, byDefault, DEFAULT_LENGTH);
    }

    public static DefinedParameter<String> text(String name, String byDefault, int maxLength) {
        return of(name, () -> Domain.text(maxLength, null), () -> byDefault);
    }

    public static DefinedParameter<String> text(String name, String byDefault, int maxLength, String pattern) {
        return of(name, () -> Domain.text(maxLength, requireNonNull(pattern)), () -> byDefault);
    }

    public static DefinedParameter<Integer> integer(String name, int byDefault, int least, int most) {
        return of(name, () -> Domain.integer(least, most), () -> byDefault);
    }

    public static DefinedParameter<BigDecimal> decimal(String name, String byDefault, String least, String most) {
        return of(name, () -> Domain.decimal(least, most), () -> new BigDecimal(byDefault));
    }

    public static DefinedParameter<Boolean> flag(String name, boolean byDefault) {
        return of(name, Domain::flag, () -> byDefault);
    }

    public static DefinedParameter<String> choice(String name, String byDefault, List<String> choices) {
        return of(name, () -> Domain.choice(List.copyOf(choices), choice -> choice), () -> byDefault);
    }

    public static <E extends Enum<E>> DefinedParameter<E> choice(String name, E byDefault) {
        return of(
                name,
                () -> Domain.choice(List.of(byDefault.getDeclaringClass().getEnumConstants()), Enum::name),
                () -> byDefault);
    }

    public static DefinedParameter<Duration> duration(String name, Duration byDefault, Duration longest) {
        return of(name, () -> Domain.duration(longest), () -> byDefault);
    }

    private static <T> DefinedParameter<T> of(String name, Supplier<Domain<T>> values, Supplier<T> byDefault) {
        String mistake;
        try {
            Domain<T> domain = values.get();
            String text = domain.writer().apply(requireNonNull(byDefault.get()));
            if (name == null || !NAME.matcher(name).matches()) {
                mistake = "its name must be a letter and up to 63 more letters, digits, \"-\" and \"_\"";
            } else if (domain.reader().apply(text) == null) {
                mistake = "its default must be " + domain.rule();
            } else {
                return new DefinedParameter<>(name, domain, text, null, false, null);
            }
        } catch (RuntimeException wrong) {
            mistake = wrong instanceof NullPointerException
                    ? "it was given a null"
                    : String.valueOf(wrong.getMessage()).lines().findFirst().orElse("");
        }
        String problem = "The parameter \"" + name + "\" is declared wrongly: " + mistake + ".";
        return new DefinedParameter<>(String.valueOf(name), Domain.nothing(), "", null, false, problem);
    }

    @Override
    public DefinedParameter<T> withDescription(String description) {
        return new DefinedParameter<>(name, domain, defaultText, description, secret, problem);
    }

    @Override
    public DefinedParameter<T> asSecret() {
        return new DefinedParameter<>(name, domain, defaultText, description, true, problem);
    }

    @Override
    public Value is(T value) {
        return new Fixed(this, value == null ? null : domain.writer().apply(value));
    }

    /** The value that this text stands for, unless it breaks the {@link #rule}. */
    public Optional<T> read(String text) {
        return Optional.ofNullable(domain.reader().apply(text));
    }

    @Override
    public String name() {
        return name;
    }

    public ParameterType type() {
        return domain.type();
    }

    /** What a value must be, such as "a whole number from 1 to 10". */
    public String rule() {
        return domain.rule();
    }

    /** Empty unless it is a choice. */
    public List<String> choices() {
        return domain.choices();
    }

    public String defaultText() {
        return defaultText;
    }

    public @Nullable String description() {
        return description;
    }

    /** Whether it says that it is secret, or is named like one. */
    public boolean isSecret(Predicate<String> secretName) {
        return secret || secretName.test(name);
    }

    boolean isSecret() {
        return secret;
    }

    @Nullable
    String problem() {
        return problem;
    }

    /** The copies that {@link #withDescription} and {@link #asSecret} give are the same parameter still. */
    @SuppressWarnings("ReferenceEquality") // one domain is made for each parameter
    boolean isSameAs(DefinedParameter<?> other) {
        return domain == other.domain;
    }
}
