package dev.runboard.reducer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.model.SourceFile;
import dev.runboard.model.SourceName;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class KeptSourcesTest {
    private final KeptSources sources = new KeptSources();

    @Test
    void eachModuleHasItsOwnFileOfOneName() {
        keep("orders", false, 1);
        keep("billing", true, 2);
        assertThat(eventsFor("orders")).containsExactly(1L);
        assertThat(eventsFor("billing")).containsExactly(2L);
        assertThat(eventsFor("shipping")).isEmpty();
    }

    @Test
    void aFileOfNoModuleIsThatOfAllTestsAndNoDraftReplacesIt() {
        keep(null, false, 1);
        keep(null, true, 2);
        assertThat(eventsFor("orders")).containsExactly(1L);
    }

    private void keep(@Nullable String module, boolean draft, long seq) {
        sources.note(new SourceFile("Steps.java", module, List.of(), 0, draft, false, null, null), seq);
    }

    private List<Long> eventsFor(String module) {
        List<Long> read = new ArrayList<>();
        sources.find(new SourceName("Steps.java", module), seqs -> {
            read.add(seqs[0]);
            return List.of();
        });
        return read;
    }
}
