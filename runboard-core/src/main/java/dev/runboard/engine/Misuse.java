package dev.runboard.engine;

/** The scenario API was used in a way that cannot work. The message says what to do instead. */
final class Misuse extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    Misuse(String message) {
        super(message);
    }
}
