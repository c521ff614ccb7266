package dev.runboard.scenario.defined;

import dev.runboard.capture.Place;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.TestCase;
import dev.runboard.scenario.Declaration;
import dev.runboard.scenario.Parameter;
import dev.runboard.scenario.Scenario;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scenario with all that its options say, or one of its tests. */
public final class DefinedScenario implements Scenario {
    private static final int MAX_RETRIES = 100;

    private final Draft draft;

    private DefinedScenario(Draft draft) {
        this.draft = draft;
    }

    /** Refuses a scenario that {@link Scenario}'s own methods did not make. */
    public static DefinedScenario of(Scenario scenario) {
        if (scenario instanceof DefinedScenario defined) {
            return defined;
        }
        throw new IllegalArgumentException(
                scenario.getClass().getName() + " implements Scenario. Make a scenario with Scenario.of instead.");
    }

    public static DefinedScenario of(String feature, String name, Declaration declaration) {
        var draft = new Draft();
        draft.feature = draft.named("feature", feature);
        draft.name = draft.named("name", name);
        if (declaration == null) {
            draft.refuse("The scenario's declaration is null. Pass s -> { … } to Scenario.of.");
        } else {
            draft.declaration = declaration;
        }
        Place place = Place.ofCaller();
        draft.source = place == null ? null : place.pointer();
        return new DefinedScenario(draft);
    }

    public static DefinedScenario inBrowser(String feature, String name, String module, String... imports) {
        Draft draft = of(feature, name, steps -> {}).draft;
        String[] parts = String.valueOf(module).split("#", 2);
        List<String> files = Stream.concat(
                        Stream.of(parts[0]), Stream.ofNullable(imports).flatMap(Arrays::stream))
                .map(file -> String.valueOf(file).replaceFirst("^/", ""))
                .toList();
        files.stream()
                .filter(file -> !BrowserModule.isFileName(file))
                .forEach(file -> draft.refuse("\"" + file
                        + "\" cannot be a module. Name a class-path resource such as scenarios/portal.js."));
        Place place = Place.ofCaller();
        draft.module = new BrowserModule(
                place == null ? Scenario.class : place.owner(), parts.length > 1 ? parts[1] : "default", files);
        return new DefinedScenario(draft);
    }

    @Override
    public DefinedScenario withDescription(String description) {
        Draft next = draft.copy();
        next.description = description;
        return new DefinedScenario(next);
    }

    @Override
    public DefinedScenario withTags(String... tags) {
        Draft next = draft.copy();
        var all = new LinkedHashSet<>(draft.tags);
        for (String tag : tags == null ? new String[] {""} : tags) {
            all.add(next.named("tag", tag));
        }
        next.tags = List.copyOf(all);
        return new DefinedScenario(next);
    }

    @Override
    public DefinedScenario withSlice(String slice) {
        return bound(draft.copy(), null, slice);
    }

    @Override
    public DefinedScenario withSlice(String model, String slice) {
        Draft next = draft.copy();
        return bound(next, next.named("model", model).strip(), slice);
    }

    private static DefinedScenario bound(Draft next, @Nullable String model, String slice) {
        var binding = new SliceBinding(model, next.named("slice", slice).strip());
        if (next.problem == null) {
            next.slices = Stream.concat(next.slices.stream(), Stream.of(binding))
                    .distinct()
                    .toList();
        }
        return new DefinedScenario(next);
    }

    @Override
    public DefinedScenario withVariants(String... names) {
        DefinedScenario next = names == null || names.length == 0
                ? refused("withVariants() names no variant. Give it one at least.")
                : this;
        for (String name : names == null ? new String[0] : names) {
            next = next.withVariant(name);
        }
        return next;
    }

    @Override
    public DefinedScenario withVariants(Class<? extends Enum<?>> type) {
        return withVariants(Stream.ofNullable(type)
                .flatMap(each -> Stream.ofNullable(each.getEnumConstants()).flatMap(Arrays::stream))
                .map(constant -> constant.name())
                .toArray(String[]::new));
    }

    @Override
    public DefinedScenario withVariant(String name, Parameter.Value... values) {
        Draft next = draft.copy();
        next.signature = draft.signature.withVariant(
                name, Arrays.asList(values == null ? new Parameter.Value[1] : values), next::refuse);
        return new DefinedScenario(next);
    }

    @Override
    public DefinedScenario withParameters(Parameter<?>... parameters) {
        Draft next = draft.copy();
        for (Parameter<?> parameter : parameters == null ? new Parameter<?>[1] : parameters) {
            next.signature = next.signature.withParameter((DefinedParameter<?>) parameter, next::refuse);
        }
        return new DefinedScenario(next);
    }

    @Override
    public DefinedScenario runningAlone() {
        Draft next = draft.copy();
        next.alone = true;
        return new DefinedScenario(next);
    }

    /** The one test of it that has this variant and these values. */
    public DefinedScenario withArguments(Arguments arguments) {
        Draft next = draft.copy();
        next.arguments = arguments;
        return new DefinedScenario(next);
    }

    private DefinedScenario refused(String why) {
        Draft next = draft.copy();
        next.refuse(why);
        return new DefinedScenario(next);
    }

    @Override
    public DefinedScenario withRetries(int retries) {
        Draft next = draft.copy();
        if (retries < 0 || retries > MAX_RETRIES) {
            next.refuse("withRetries(" + retries + ") is out of range. Give a number from 0 to " + MAX_RETRIES + ".");
        } else {
            next.retries = retries;
        }
        return new DefinedScenario(next);
    }

    @Override
    public DefinedScenario withTimeout(Duration timeout) {
        Draft next = draft.copy();
        next.timeout = next.positive("withTimeout", timeout);
        return new DefinedScenario(next);
    }

    @Override
    public DefinedScenario withCleanupTimeout(Duration timeout) {
        Draft next = draft.copy();
        next.cleanupTimeout = next.positive("withCleanupTimeout", timeout);
        return new DefinedScenario(next);
    }

    @Override
    public DefinedScenario withSkip(String reason) {
        Draft next = draft.copy();
        next.skipReason = next.named("skip reason", reason);
        return new DefinedScenario(next);
    }

    @Override
    public String id() {
        return draft.feature + "/" + draft.name;
    }

    @Override
    public String feature() {
        return draft.feature;
    }

    @Override
    public String name() {
        return draft.name;
    }

    /** Its name, with its variant in brackets if it is one of {@link #cases()}. */
    public String testName() {
        return TestCase.nameOf(draft.name, variant());
    }

    public Signature signature() {
        return draft.signature;
    }

    /** The tests that it gives: one for each variant, or else itself. */
    public List<DefinedScenario> cases() {
        if (draft.arguments != null || draft.signature.variants().isEmpty()) {
            return List.of(this);
        }
        return draft.signature.variants().keySet().stream()
                .map(variant -> withArguments(defaultsOf(variant)))
                .toList();
    }

    /** Absent unless it is one of the {@link #cases()} of a scenario with variants. */
    public @Nullable String variant() {
        return arguments().variantName();
    }

    public Arguments arguments() {
        return draft.arguments == null ? defaultsOf(null) : draft.arguments;
    }

    private Arguments defaultsOf(@Nullable String variant) {
        return new Arguments(draft.signature, variant, Map.of(), name -> false);
    }

    public boolean runsAlone() {
        return draft.alone;
    }

    public Declaration declaration() {
        return draft.declaration;
    }

    /** Absent for a scenario that runs on the server. */
    public @Nullable BrowserModule browserModule() {
        return draft.module;
    }

    public @Nullable String description() {
        return draft.description;
    }

    @Override
    public List<String> tags() {
        return draft.tags;
    }

    public List<SliceBinding> slices() {
        return draft.slices;
    }

    public int retries() {
        return draft.retries;
    }

    public Duration timeout() {
        return draft.timeout;
    }

    public Duration cleanupTimeout() {
        return draft.cleanupTimeout;
    }

    public @Nullable String skipReason() {
        return draft.skipReason;
    }

    /** Where {@link #of} was called. */
    public @Nullable SourcePointer source() {
        return draft.source;
    }

    /** The first name or option that was refused. Such a scenario fails without running a step. */
    public @Nullable String optionProblem() {
        return draft.problem;
    }

    @Override
    public String toString() {
        return id();
    }
}
