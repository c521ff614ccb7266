package dev.runboard.scenario;

import dev.runboard.capture.Place;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.TestCase;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A named story of steps that runs inside the application. Immutable: each option returns a copy.
 *
 * <p>Nothing here throws or runs the declaration, so a mistake cannot stop the application from starting. A blank name
 * or a bad option is reported in the catalog instead.
 */
public final class Scenario {
    /** How long one attempt may take, cleanups apart, unless {@link #withTimeout} says otherwise. */
    public static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(2);

    /** How long each cleanup may take, unless {@link #withCleanupTimeout} says otherwise. */
    public static final Duration DEFAULT_CLEANUP_TIMEOUT = Duration.ofSeconds(30);

    private static final int MAX_RETRIES = 100;

    private final Draft draft;

    private Scenario(Draft draft) {
        this.draft = draft;
    }

    /** The declaration is called anew for the catalog's preview and for every attempt. It should only declare. */
    public static Scenario of(String feature, String name, Declaration declaration) {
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
        return new Scenario(draft);
    }

    /**
     * A scenario whose steps a JavaScript module declares, and the console's page runs against the live application.
     *
     * @param module a class-path resource, and after a "#" the export to call if it is not the default one:
     *     {@code "scenarios/portal.js#opensAnAccount"}
     * @param imports the other resources that the module imports, since the page can load only what is named here
     */
    public static Scenario inBrowser(String feature, String name, String module, String... imports) {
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
        return new Scenario(draft);
    }

    /** Says what the scenario is for, in the catalog and beside its results. */
    public Scenario withDescription(String description) {
        Draft next = draft.copy();
        next.description = description;
        return new Scenario(next);
    }

    /** Adds labels, which hooks also receive. */
    public Scenario withTags(String... tags) {
        Draft next = draft.copy();
        var all = new LinkedHashSet<>(draft.tags);
        for (String tag : tags == null ? new String[] {""} : tags) {
            all.add(next.named("tag", tag));
        }
        next.tags = List.copyOf(all);
        return new Scenario(next);
    }

    /** Makes it a specification of this slice of the application's Event Model. Call it again for each further slice. */
    public Scenario withSlice(String slice) {
        return bound(draft.copy(), null, slice);
    }

    /** As {@link #withSlice(String)}, for a slice of the model with this name. */
    public Scenario withSlice(String model, String slice) {
        Draft next = draft.copy();
        return bound(next, next.named("model", model).strip(), slice);
    }

    private static Scenario bound(Draft next, @Nullable String model, String slice) {
        var binding = new SliceBinding(model, next.named("slice", slice).strip());
        if (next.problem == null) {
            next.slices = Stream.concat(next.slices.stream(), Stream.of(binding))
                    .distinct()
                    .toList();
        }
        return new Scenario(next);
    }

    /** Makes it a test for each of these names, which its steps read with {@link Inputs#variant()}. */
    public Scenario withVariants(String... names) {
        Scenario next = names == null || names.length == 0
                ? refused("withVariants() names no variant. Give it one at least.")
                : this;
        for (String name : names == null ? new String[0] : names) {
            next = next.withVariant(name);
        }
        return next;
    }

    /** Makes it a test for each constant, which its steps read with {@link Inputs#variant(Class)}. */
    public Scenario withVariants(Class<? extends Enum<?>> type) {
        return withVariants(Stream.ofNullable(type)
                .flatMap(each -> Stream.ofNullable(each.getEnumConstants()).flatMap(Arrays::stream))
                .map(constant -> constant.name())
                .toArray(String[]::new));
    }

    /** Adds a variant that fixes these values: {@code withVariant("large", AMOUNT.is(5000))}. */
    public Scenario withVariant(String name, Parameter.Value... values) {
        Draft next = draft.copy();
        next.signature = draft.signature.withVariant(
                name, Arrays.asList(values == null ? new Parameter.Value[1] : values), next::refuse);
        return new Scenario(next);
    }

    /** Lets whoever starts it choose these values, which its steps read with {@link Inputs#parameter}. */
    public Scenario withParameters(Parameter<?>... parameters) {
        Draft next = draft.copy();
        for (Parameter<?> parameter : parameters == null ? new Parameter<?>[1] : parameters) {
            next.signature = next.signature.withParameter(parameter, next::refuse);
        }
        return new Scenario(next);
    }

    /** No other scenario of its run, and no other variant of its own, runs at the same time, however many workers there are. */
    public Scenario runningAlone() {
        Draft next = draft.copy();
        next.alone = true;
        return new Scenario(next);
    }

    /** The one test of it that has this variant and these values. */
    public Scenario withArguments(Arguments arguments) {
        Draft next = draft.copy();
        next.arguments = arguments;
        return new Scenario(next);
    }

    private Scenario refused(String why) {
        Draft next = draft.copy();
        next.refuse(why);
        return new Scenario(next);
    }

    /** Gives a failed scenario up to this many more attempts. A later pass is reported as "passed on retry". */
    public Scenario withRetries(int retries) {
        Draft next = draft.copy();
        if (retries < 0 || retries > MAX_RETRIES) {
            next.refuse("withRetries(" + retries + ") is out of range. Give a number from 0 to " + MAX_RETRIES + ".");
        } else {
            next.retries = retries;
        }
        return new Scenario(next);
    }

    /** Interrupts and fails an attempt that takes longer. */
    public Scenario withTimeout(Duration timeout) {
        Draft next = draft.copy();
        next.timeout = next.positive("withTimeout", timeout);
        return new Scenario(next);
    }

    /** Interrupts and fails a cleanup that takes longer. The remaining cleanups still run. */
    public Scenario withCleanupTimeout(Duration timeout) {
        Draft next = draft.copy();
        next.cleanupTimeout = next.positive("withCleanupTimeout", timeout);
        return new Scenario(next);
    }

    /** Keeps the scenario in the catalog, but reports it as skipped and runs none of its steps. */
    public Scenario withSkip(String reason) {
        Draft next = draft.copy();
        next.skipReason = next.named("skip reason", reason);
        return new Scenario(next);
    }

    /** {@code Feature/Name}: stable across runs, and what the allowlist matches. */
    public String id() {
        return draft.feature + "/" + draft.name;
    }

    public String feature() {
        return draft.feature;
    }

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
    public List<Scenario> cases() {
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
