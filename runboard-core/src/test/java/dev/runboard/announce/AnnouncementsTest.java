package dev.runboard.announce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnnouncementsTest {
    private static final long SELF = ProcessHandle.current().pid();

    @TempDir
    Path home;

    private Announcement board(int port, long pid, Path checkout) {
        return new Announcement("http://localhost:" + port, "t" + port, pid, home.resolve("data = 1"), checkout);
    }

    @Test
    void aRunFindsTheStandAloneBoardsAndTheHostsOfItsOwnCheckout() throws Exception {
        Announcement own = board(1, SELF, home.resolve("shop"));
        Announcement standalone = board(2, SELF, null);
        for (Announcement board : List.of(own, standalone, board(3, SELF, home.resolve("other")))) {
            Announcements.write(home, board);
        }

        assertThat(Announcements.find(home, home.resolve("shop"))).containsExactly(standalone, own);
        assertThat(Announcements.find(home, null)).containsExactly(standalone);
    }

    @Test
    void lookingWhereNoBoardHasBeenWritesNothing() {
        assertThat(Announcements.find(home, null)).isEmpty();
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void theBoardOfAProcessThatIsGoneIsIgnoredAndTidied() throws Exception {
        Process process = new ProcessBuilder("cat").start();
        Path file = Announcements.write(home, board(1, process.pid(), null));
        assertThat(Announcements.all(home)).hasSize(1);
        process.destroyForcibly().waitFor();

        assertThat(Announcements.all(home)).isEmpty();
        assertThat(file.getParent()).isEmptyDirectory();
    }

    @Test
    void aLaterProcessWithTheSameIdIsNotTheBoardButAClockThatWasSetChangesNothing() throws Exception {
        Path file = Announcements.write(home, board(1, SELF, null));
        Files.writeString(file, "startedAt=5\n", StandardOpenOption.APPEND);
        assertThat(Announcements.all(home)).hasSize(1);

        Files.writeString(file, "startedAfterBoot=-5\n", StandardOpenOption.APPEND);
        assertThat(Announcements.all(home)).isEmpty();
    }

    @Test
    void theFileIsItsOwnersAloneAndIsNotTrustedOnceOthersMayWriteIt() throws Exception {
        Path file = Announcements.write(home, board(1, SELF, null));
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));

        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        assertThat(Announcements.all(home)).isEmpty();
    }

    @Test
    void anotherUsersFileIsNeitherTrustedNorDeleted() throws Exception {
        Path file = Announcements.write(home, board(1, SELF, null));
        try {
            Files.setAttribute(file, "unix:uid", 54_321);
        } catch (FileSystemException notRoot) {
            abort("Only root can give a file away.");
        }

        assertThat(Announcements.all(home)).isEmpty();
        assertThat(file).exists();
    }

    @Test
    void aDamagedFileHidesNoOtherBoard() throws Exception {
        Files.writeString(Announcements.write(home, board(1, SELF, null)), "pid=many");
        Announcements.write(home, board(2, SELF, null));

        assertThat(Announcements.all(home)).containsExactly(board(2, SELF, null));
    }
}
