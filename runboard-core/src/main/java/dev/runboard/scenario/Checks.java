package dev.runboard.scenario;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Named comparisons, shown in order with expected and actual. A failed check fails its step, even if the error that it
 * throws is caught.
 */
public interface Checks {
    /** How long {@link #eventually} waits, unless {@link #within} says otherwise. */
    Duration DEFAULT_PATIENCE = Duration.ofSeconds(5);

    /** Expects a value, compared as by {@link Expectation#is}, or an {@link Expectation}. */
    void check(String name, @Nullable Object expected, @Nullable Object actual);

    /** Checks with a predicate. The claim reads after the name, such as "is even". */
    <T extends @Nullable Object> void checkThat(String name, T actual, String claim, Predicate<? super T> test);

    /**
     * Compares rows, which are records, beans or maps, in the columns that the expected rows have.
     *
     * @param keyColumns pair the rows up in any order; without them, rows pair up by position
     */
    void checkTable(String name, Iterable<?> expected, Iterable<?> actual, String... keyColumns);

    /** Checks that the code throws this type, and returns what it threw. It ends the step on failure, even softly. */
    <X extends Throwable> X checkThrows(String name, Class<X> expected, Code code);

    /**
     * Reads the actual value, on the calling thread, until it is as expected. An exception counts as "not yet". A read
     * that has begun is not interrupted, and counts however late it returns.
     *
     * @param expected as for {@link #check}
     */
    void eventually(String name, @Nullable Object expected, Callable<? extends @Nullable Object> actual);

    /**
     * Asks the host's {@link Judge} whether the text meets the rubric, and waits a minute for the answer unless {@link
     * #within} says otherwise. Anything but a yes fails: also no judge, or one that throws or is late.
     */
    void judge(String rubric, String text);

    /** Checks that let the step go on when they fail. The step still fails when it ends. */
    Checks softly();

    /** Checks whose {@link #eventually} goes on reading, and whose {@link #judge} waits, for this long. */
    Checks within(Duration patience);

    /** Code that is expected to throw. */
    @FunctionalInterface
    interface Code {
        void run() throws Exception;
    }
}
