package dev.runboard.queue;

import dev.runboard.model.Required;
import dev.runboard.wire.StartRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What it takes to bring a waiting run back after a restart, or why that is not to be done.
 *
 * @param request absent for a run that cannot come back, so that nothing it holds reaches the disk
 * @param tests the tests that the run has declared, in order
 * @param obstacle why it cannot come back, as a sentence
 */
public record Comeback(
        @Nullable StartRequest request,
        List<Test> tests,
        @Nullable String obstacle) {

    /** A scenario in one of its variants. */
    public record Test(String scenario, @Nullable String variant) {}

    public Comeback {
        tests = Required.list("tests", tests);
    }

    public static Comeback never(String obstacle) {
        return new Comeback(null, List.of(), obstacle);
    }
}
