package dev.runboard.scenario;

import java.util.List;
import java.util.Optional;

/** A step whose code has just returned or thrown, as {@link StepHook#after} sees it. */
public interface EndedStep extends Attaching {
    /** {@code Feature/Name}. */
    String scenarioId();

    /** The scenario's tags. */
    List<String> tags();

    /** As it was declared. */
    String stepName();

    /** Whether it threw, failed a check or ran out of time. */
    boolean failed();

    /**
     * The newest value of this type that a step of this attempt gave to {@link StepContext#cleanUp}, such as the
     * attempt's own browser. No cleanup has run yet, so it is still open.
     */
    <T> Optional<T> find(Class<T> type);
}
