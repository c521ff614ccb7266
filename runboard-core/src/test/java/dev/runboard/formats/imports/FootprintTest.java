package dev.runboard.formats.imports;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.event.TestEvent.TestDeclared;
import java.util.List;
import org.junit.jupiter.api.Test;

class FootprintTest {
    @Test
    void aRunIsRefusedOnceItsTestsOutgrowTheRoom() {
        RunDraft run = new RunDraft(line -> {}, (file, bytes) -> {}, Limits.MEGABYTE);
        String name = "x".repeat(100_000);
        Runnable declare = () -> run.emit(new TestDeclared(run.newId(), name, List.of(), name, null, List.of()), 0);

        declare.run();
        declare.run();

        assertThatThrownBy(declare::run).hasMessage("the run would take more than 1 MB of memory");
    }
}
