package dev.runboard.scenario;

/** Declares steps. It runs none of them. */
@FunctionalInterface
public interface Declaration {
    void declare(Steps steps) throws Exception;

    /** Declares the steps for one item of a loop. */
    @FunctionalInterface
    interface PerItem<T> {
        void declare(Steps steps, T item) throws Exception;
    }
}
