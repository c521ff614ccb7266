package dev.runboard.engine;

/**
 * Leaves a step's code once the engine already knows how the step ends. It is an error, so that the step's own {@code
 * catch (Exception e)} lets it through.
 */
final class Unwind extends Error {
    private static final long serialVersionUID = 1L;

    Unwind(String why) {
        super(why, null, false, false);
    }
}
