package dev.runboard.cli.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileWatchTest {
    @TempDir
    Path folder;

    @Test
    void savesAreToldOnceWhenTheyHaveSettled() throws IOException {
        FileWatch watch = new FileWatch(() -> List.of(folder));
        Path first = Files.writeString(folder.resolve("A.java"), "a");
        assertThat(watch.look()).isEmpty();
        Path second =
                Files.writeString(Files.createDirectory(folder.resolve("new")).resolve("B.java"), "b");
        assertThat(watch.look()).isEmpty();
        assertThat(watch.look()).containsExactly(first, second);
        assertThat(watch.look()).isEmpty();

        Files.delete(first);
        assertThat(watch.look()).isEmpty();
        assertThat(watch.look()).containsExactly(first);
    }

    @Test
    void aFileRenamedOverAnotherIsAChangeEvenWithItsSizeAndTime() throws IOException {
        Path file = Files.writeString(folder.resolve(".model.yaml"), "old");
        FileWatch watch = new FileWatch(() -> List.of(file));
        Path draft = Files.setLastModifiedTime(
                Files.writeString(folder.resolve("draft"), "new"), Files.getLastModifiedTime(file));
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);

        assertThat(watch.look()).isEmpty();
        assertThat(watch.look()).containsExactly(file);
    }

    @Test
    void anEditorsOwnFilesAndALoopOfLinksAreNoChange() throws IOException {
        FileWatch watch = new FileWatch(() -> List.of(folder, folder.resolve("absent")));
        for (String name : List.of(".A.java.swp", "A.java~", "#A.java#", "4913")) {
            Files.writeString(folder.resolve(name), "x");
        }
        Files.createSymbolicLink(folder.resolve("loop"), folder);

        assertThat(watch.look()).isEmpty();
        assertThat(watch.look()).isEmpty();
    }
}
