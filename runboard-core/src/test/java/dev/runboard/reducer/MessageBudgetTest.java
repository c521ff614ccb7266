package dev.runboard.reducer;

import static dev.runboard.reducer.LogWriter.declared;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.TestCase;
import java.util.List;
import org.junit.jupiter.api.Test;

class MessageBudgetTest {
    @Test
    void theOutlineCarriesWholeMessagesUntilTheyWouldMakeItLarge() {
        Failure failure = Failure.of(FailureKind.ASSERTION, "x".repeat(9000) + "needle");
        LogWriter log = new LogWriter();
        for (int test = 1; test <= 200; test++) {
            log.add(declared(test), new AttemptFinished(test, AttemptStatus.FAILED, failure, null, false));
        }
        RunReducer run = log.reduce();

        List<String> messages = run.outlineChanges(0, 1000).entities().stream()
                .filter(TestCase.class::isInstance)
                .map(test -> String.valueOf(((TestCase) test).message()))
                .toList();

        assertThat(messages).hasSize(200);
        assertThat(messages.subList(0, 100)).allMatch(failure.message()::equals);
        assertThat(messages.get(199)).isEqualTo("x".repeat(300) + "…");
        assertThat(String.join("", messages)).hasSizeLessThan(1_100_000);
        assertThat(run.summary().firstFailure()).hasSize(301);
    }
}
