package dev.runboard.announce;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.store.OwnerOnly;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** The boards that run on this machine, as one owner-only file each in {@code <runboard.home>/.boards}. */
public final class Announcements {
    private static final String FOLDER = ".boards";
    private static final String ENDING = ".properties";

    private Announcements() {}

    /** Announces a board whose process is running, and returns the file, which the board deletes when it closes. */
    public static Path write(Path home, Announcement board) throws IOException {
        ProcessStart start = ProcessStart.of(board.pid())
                .orElseThrow(() -> new IOException("There is no process " + board.pid() + " to announce."));
        Properties entries = new Properties();
        entries.setProperty("url", board.url());
        entries.setProperty("token", board.token());
        entries.setProperty("pid", Long.toString(board.pid()));
        entries.setProperty("startedAt", Long.toString(start.at()));
        entries.setProperty("startedAfterBoot", Long.toString(start.afterBoot()));
        entries.setProperty("folder", board.folder().toString());
        if (board.checkout() != null) {
            entries.setProperty("checkout", board.checkout().toString());
        }
        StringWriter text = new StringWriter();
        entries.store(text, null);

        String name = board.pid() + "-" + Integer.toHexString(board.url().hashCode()) + ENDING;
        Path file = OwnerOnly.createFolders(home.resolve(FOLDER)).resolve(name);
        OwnerOnly.write(file, text.toString().getBytes(UTF_8), StandardCopyOption.ATOMIC_MOVE);
        return file;
    }

    /**
     * The boards that a test run publishes to: the live stand-alone ones, then the live hosts of its checkout. It never
     * throws.
     *
     * @param checkoutRoot the real path of the run's checkout, or of its working folder if it is in none
     */
    public static List<Announcement> find(Path home, @Nullable Path checkoutRoot) {
        return all(home).stream()
                .filter(board -> board.standalone() || Objects.equals(board.checkout(), checkoutRoot))
                .toList();
    }

    /** Every live board, the stand-alone ones first. The files of boards that have died are deleted. It never throws. */
    public static List<Announcement> all(Path home) {
        List<Announcement> boards = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(home.resolve(FOLDER), "*" + ENDING)) {
            files.forEach(file -> read(file).ifPresent(boards::add));
        } catch (IOException | DirectoryIteratorException noneAnnounced) {
            return List.of();
        }
        boards.sort(Comparator.comparing((Announcement board) -> !board.standalone())
                .thenComparing(Announcement::url));
        return List.copyOf(boards);
    }

    private static Optional<Announcement> read(Path file) {
        try {
            if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || !Ownership.isOursAlone(file)) {
                return Optional.empty();
            }
            Properties entries = new Properties();
            entries.load(new StringReader(Files.readString(file)));
            long pid = number(entries, "pid");
            ProcessStart start = new ProcessStart(number(entries, "startedAt"), number(entries, "startedAfterBoot"));
            if (ProcessStart.of(pid).filter(start::isSameAs).isEmpty()) {
                Files.deleteIfExists(file);
                return Optional.empty();
            }
            String checkout = entries.getProperty("checkout");
            return Optional.of(new Announcement(
                    text(entries, "url"),
                    text(entries, "token"),
                    pid,
                    Path.of(text(entries, "folder")),
                    checkout == null ? null : Path.of(checkout)));
        } catch (IOException | IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    private static long number(Properties entries, String key) throws IOException {
        return Long.parseLong(text(entries, key));
    }

    private static String text(Properties entries, String key) throws IOException {
        String value = entries.getProperty(key);
        if (value == null) {
            throw new IOException("The announcement has no " + key);
        }
        return value;
    }
}
