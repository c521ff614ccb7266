package dev.runboard.reducer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.model.RunStatus;
import java.util.List;
import org.junit.jupiter.api.Test;

class LargeShapesTest {
    private final RunReducer run = RunReducer.outline("r");
    private long n;

    private void apply(RunEvent event) {
        n++;
        run.apply(new Envelope(n, "p", n, 1, event));
    }

    @Test
    void testsPastTheLimitAreCountedAndTheRunEndsWithoutAPass() {
        apply(new RunEvent.RunOpened("shop", null, null, false));
        for (int test = 1; test <= TestTree.MOST_TESTS + 2; test++) {
            apply(new TestEvent.TestDeclared(test, "t", List.of(), "t", null, List.of()));
        }
        apply(new RunEvent.RunSealed());

        assertThat(run.summary().counts().total()).isEqualTo(TestTree.MOST_TESTS);
        assertThat(run.summary().status()).isEqualTo(RunStatus.INCONCLUSIVE);
        assertThat(run.summary().reason()).contains("500000 tests. Left out: 2.");
    }
}
