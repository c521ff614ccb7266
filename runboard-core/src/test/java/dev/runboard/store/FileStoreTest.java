package dev.runboard.store;

import static dev.runboard.store.Bytes.append;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.store.files.FileStore;
import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class FileStoreTest extends StoreContract {
    @Override
    Store open(String board) throws IOException {
        return FileStore.open(home.resolve(board), new Notices());
    }

    @Test
    void aTornLastLineIsNoPartOfTheLog() throws IOException {
        append(runs, "a", 0, "one\n");
        Files.writeString(home.resolve("shop/runs/a.ndjson"), "x".repeat(3000), StandardOpenOption.APPEND);

        assertThat(runs.saveSummary("a", 4, Bytes.summary("a"))).isTrue();
        assertThat(runs.markEjected("a", runs.list().runs().get(0).end(), NOON)).isTrue();
        assertThat(runs.outline("a", List.of()).logEnd()).isEqualTo(4);
        append(runs, "a", 4, "two\n");

        assertThat(Bytes.log(runs, "a", 0)).isEqualTo("one\ntwo\n");
    }
}
