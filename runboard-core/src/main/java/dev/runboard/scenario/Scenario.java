package dev.runboard.scenario;

import dev.runboard.scenario.defined.DefinedScenario;
import java.time.Duration;
import java.util.List;

/**
 * A named story of steps that runs inside the application. Immutable: each option returns a copy.
 *
 * <p>Nothing here throws or runs the declaration, so a mistake cannot stop the application from starting. A blank name
 * or a bad option is reported in the catalog instead. Make one with {@link #of} or {@link #inBrowser}; do not implement
 * this interface.
 */
public interface Scenario {
    /** How long one attempt may take, cleanups apart, unless {@link #withTimeout} says otherwise. */
    Duration DEFAULT_TIMEOUT = Duration.ofMinutes(2);

    /** How long each cleanup may take, unless {@link #withCleanupTimeout} says otherwise. */
    Duration DEFAULT_CLEANUP_TIMEOUT = Duration.ofSeconds(30);

    /** The declaration is called anew for the catalog's preview and for every attempt. It should only declare. */
    static Scenario of(String feature, String name, Declaration declaration) {
        return DefinedScenario.of(feature, name, declaration);
    }

    /**
     * A scenario whose steps a JavaScript module declares, and the console's page runs against the live application.
     *
     * @param module a class-path resource, and after a "#" the export to call if it is not the default one:
     *     {@code "scenarios/portal.js#opensAnAccount"}
     * @param imports the other resources that the module imports, since the page can load only what is named here
     */
    static Scenario inBrowser(String feature, String name, String module, String... imports) {
        return DefinedScenario.inBrowser(feature, name, module, imports);
    }

    /** Says what the scenario is for, in the catalog and beside its results. */
    Scenario withDescription(String description);

    /** Adds labels, which hooks also receive. */
    Scenario withTags(String... tags);

    /** Makes it a specification of this slice of the application's Event Model. Call it again for each further slice. */
    Scenario withSlice(String slice);

    /** As {@link #withSlice(String)}, for a slice of the model with this name. */
    Scenario withSlice(String model, String slice);

    /** Makes it a test for each of these names, which its steps read with {@link Inputs#variant()}. */
    Scenario withVariants(String... names);

    /** Makes it a test for each constant, which its steps read with {@link Inputs#variant(Class)}. */
    Scenario withVariants(Class<? extends Enum<?>> type);

    /** Adds a variant that fixes these values: {@code withVariant("large", AMOUNT.is(5000))}. */
    Scenario withVariant(String name, Parameter.Value... values);

    /** Lets whoever starts it choose these values, which its steps read with {@link Inputs#parameter}. */
    Scenario withParameters(Parameter<?>... parameters);

    /** No other scenario of its run, and no other variant of its own, runs at the same time, however many workers there are. */
    Scenario runningAlone();

    /** Gives a failed scenario up to this many more attempts. A later pass is reported as "passed on retry". */
    Scenario withRetries(int retries);

    /** Interrupts and fails an attempt that takes longer. */
    Scenario withTimeout(Duration timeout);

    /** Interrupts and fails a cleanup that takes longer. The remaining cleanups still run. */
    Scenario withCleanupTimeout(Duration timeout);

    /** Keeps the scenario in the catalog, but reports it as skipped and runs none of its steps. */
    Scenario withSkip(String reason);

    /** {@code Feature/Name}: stable across runs, and what the allowlist matches. */
    String id();

    /** What it is grouped under. */
    String feature();

    /** Its name within its feature. */
    String name();

    /** Each once, in the order given. */
    List<String> tags();
}
