package dev.runboard.triage;

import dev.runboard.model.TestCase;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What two tests must share for one's result to contradict the other's. */
record TestKey(
        String identity, @Nullable String variant, @Nullable Map<String, String> parameters) {
    static TestKey of(TestCase test) {
        return new TestKey(test.identity(), test.variant(), test.parameters());
    }

    TestKey withAnyValues() {
        return new TestKey(identity, variant, null);
    }
}
