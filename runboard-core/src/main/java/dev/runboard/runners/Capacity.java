package dev.runboard.runners;

import dev.runboard.model.Checkout;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.RunnerRegistration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How much of its host the runners may take. Reading a registration needs several times its size for a moment, and
 * keeping it about its size, so both follow the heap.
 *
 * @param heap the most that this JVM may have, in bytes
 */
public record Capacity(long heap) {
    public static final Capacity HERE = new Capacity(Runtime.getRuntime().maxMemory());

    /** Each holds one of the host's request threads with its poll. */
    private static final int MOST_CONNECTED = 32;

    private static final int MOST_TESTS_OF_ONE = 200_000;
    private static final int MOST_TESTS_OF_ALL = 400_000;
    private static final int LONGEST_NAME = 1_000;
    private static final int MEGABYTE = 1 << 20;
    private static final int MOST_MEGABYTES = 64;
    private static final int HEAP_PER_BYTE = 20;

    /** The largest registration, in bytes of JSON. */
    public int mostOfOne() {
        return (int) Math.max(1, Math.min(MOST_MEGABYTES, heap / HEAP_PER_BYTE / MEGABYTE)) * MEGABYTE;
    }

    public Refusal tooLarge() {
        return new Refusal(
                Kind.TOO_LARGE,
                "The runner's list of tests is larger than " + mostOfOne() / MEGABYTE
                        + " MB, which is the most for a board with a heap of " + heap / MEGABYTE
                        + " MB. Start a runner for a part of the project, or use a board with more memory.");
    }

    /** The names are in every answer of api/board, and stay there after the runner has gone. */
    void check(RunnerRegistration sent) {
        requireShort("suite", sent.suite());
        requireShort("instance", sent.instance());
        requireShort("environment", sent.environment());
        Checkout checkout = sent.checkout();
        if (checkout != null) {
            requireShort("checkout.repository", checkout.repository());
            requireShort("checkout.path", checkout.path());
            requireShort("checkout.branch", checkout.branch());
            requireShort("checkout.commit", checkout.commit());
        }
        if (sent.tests().size() > MOST_TESTS_OF_ONE) {
            throw new Refusal(
                    Kind.TOO_LARGE,
                    "A runner may have " + MOST_TESTS_OF_ONE + " tests, and this one has "
                            + sent.tests().size() + ". Start a runner for a part of the project.");
        }
    }

    private static void requireShort(String field, @Nullable String name) {
        if (name != null && name.length() > LONGEST_NAME) {
            throw Refusal.ofField(
                    field, "\"" + field + "\" has " + name.length() + " characters. Use at most " + LONGEST_NAME + ".");
        }
    }

    void requireRoom(Enrolment newcomer, List<Enrolment> connected) {
        if (connected.size() >= MOST_CONNECTED) {
            throw new Refusal(
                    Kind.BUSY, MOST_CONNECTED + " runners are connected, which is the most that may be. Stop one.");
        }
        int tests = newcomer.profile().tests();
        long mostBytes = 2L * mostOfOne();
        if (connected.stream().mapToInt(other -> other.profile().tests()).sum() + tests > MOST_TESTS_OF_ALL
                || connected.stream().mapToLong(Enrolment::bytes).sum() + newcomer.bytes() > mostBytes) {
            throw new Refusal(
                    Kind.BUSY,
                    "With these " + tests + ", the connected runners would have more than " + MOST_TESTS_OF_ALL
                            + " tests, or " + mostBytes / MEGABYTE + " MB of them. Stop another runner.");
        }
    }
}
