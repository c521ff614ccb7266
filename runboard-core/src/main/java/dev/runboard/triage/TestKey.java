package dev.runboard.triage;

import dev.runboard.model.TestCase;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What makes a test of one run the same test in another.
 *
 * @param parameters absent if there are none
 * @param occurrence counts from 0 the tests of one run that share all the rest, in the order declared
 */
public record TestKey(
        String identity, @Nullable String variant, @Nullable Map<String, String> parameters, int occurrence) {

    public TestKey {
        parameters = parameters == null || parameters.isEmpty() ? null : parameters;
    }

    public TestKey(String identity, @Nullable String variant, @Nullable Map<String, String> parameters) {
        this(identity, variant, parameters, 0);
    }

    /** The key of the first test like this one. {@link Counter} tells repeats apart. */
    public static TestKey of(TestCase test) {
        return new TestKey(test.identity(), test.variant(), test.parameters());
    }

    public TestKey withAnyValues() {
        return new TestKey(identity, variant, null, occurrence);
    }

    /** Gives the keys of one run's tests, which it must see once each, in the order declared. */
    public static final class Counter {
        private final Map<TestKey, Integer> seen = new HashMap<>();

        public TestKey next(TestCase test) {
            TestKey first = of(test);
            int before = seen.merge(first, 1, Integer::sum) - 1;
            return before == 0 ? first : new TestKey(first.identity, first.variant, first.parameters, before);
        }
    }
}
