package dev.runboard.worker;

import dev.runboard.model.Required;
import dev.runboard.wire.RunnerTest;
import java.util.List;

/**
 * A test as a worker finds it.
 *
 * @param addresses mean nothing outside a worker, and never go to a board. There are several where tests share an
 *     identity, as overloaded methods do, or a class that is also in a suite
 */
public record FoundTest(RunnerTest test, List<String> addresses) {
    public FoundTest {
        Required.field("test", test);
        addresses = Required.list("addresses", addresses);
    }
}
