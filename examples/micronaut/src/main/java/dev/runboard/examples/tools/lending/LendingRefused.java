package dev.runboard.examples.tools.lending;

/** A request that the library's rules do not allow. */
public final class LendingRefused extends RuntimeException {
    private static final long serialVersionUID = 1;

    LendingRefused(String reason) {
        super(reason);
    }
}
