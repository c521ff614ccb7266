package dev.runboard.scenario;

/**
 * The variant and the parameter values that a scenario is running with. The catalog's preview sees the first variant
 * and the defaults. Asking for what the scenario does not declare throws {@link IllegalStateException}.
 */
public interface Inputs {
    /** The name of the current variant. */
    String variant();

    /** The current variant, for a scenario whose variants are this enum's constants. */
    <E extends Enum<E>> E variant(Class<E> type);

    /** The value that the variant fixes, else the one that was asked for, else the default. */
    <T> T parameter(Parameter<T> parameter);
}
