package dev.runboard.junit.listener;

import dev.runboard.capture.CurrentStep;
import dev.runboard.model.TouchKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A plain test's own code, as application code sees it. It has no steps, so only touches are recorded. */
final class TestCode extends CurrentStep {
    private final RunningTest test;
    private final boolean acting;

    TestCode(RunningTest test, boolean acting) {
        this.test = test;
        this.acting = acting;
    }

    @Override
    public void touched(TouchKind kind, String name, @Nullable String fullName) {
        test.touches().add(null, kind, name, fullName, acting).ifPresent(test::emit);
    }

    @Override
    public void checkpoint(String name, @Nullable Object value) {}

    @Override
    public void branch(String name, List<String> candidates, String taken) {}
}
