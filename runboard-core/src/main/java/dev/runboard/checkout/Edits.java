package dev.runboard.checkout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.model.Checkout;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Digests what a checkout has that its commit has not: changed and deleted files, and those that git does not ignore. */
final class Edits {
    private static final List<String> STATUS =
            List.of("--no-optional-locks", "status", "--porcelain", "-z", "--no-renames", "--untracked-files=all");

    /** A git hook's variables name its own repository, which need not be this one. */
    private static final List<String> OF_A_HOOK =
            List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR");

    private static final int STATUS_COLUMNS = 3;
    private static final int MOST_STATUS_BYTES = 8 << 20;
    private static final int DIGEST_BYTES = 8;

    private final String git;
    private final BooleanSupplier timeIsUp;
    private final byte[] buffer = new byte[1 << 16];

    Edits(String git, BooleanSupplier timeIsUp) {
        this.git = git;
        this.timeIsUp = timeIsUp;
    }

    /** The same for the same files in any clone, whether they are staged or not. */
    String in(Path top) throws IOException, InterruptedException, GeneralSecurityException {
        Set<String> paths = new TreeSet<>();
        for (String line : status(top).split("\0", -1)) {
            if (line.length() > STATUS_COLUMNS) {
                paths.add(line.substring(STATUS_COLUMNS));
            }
        }
        if (paths.isEmpty()) {
            return Checkout.NO_EDITS;
        }
        MessageDigest all = MessageDigest.getInstance("SHA-256");
        for (String path : paths) {
            requireTime();
            all.update((path + '\0' + contentOf(top, path) + '\0').getBytes(UTF_8));
        }
        return HexFormat.of().formatHex(all.digest(), 0, DIGEST_BYTES);
    }

    private String contentOf(Path top, String path) throws IOException, InterruptedException, GeneralSecurityException {
        if (path.indexOf('\uFFFD') >= 0) {
            throw new IOException("The name " + path + " is not UTF-8, so the file would count as deleted");
        }
        Path file = top.resolve(path);
        if (Files.isSymbolicLink(file)) {
            return "link " + Files.readSymbolicLink(file);
        }
        if (Files.isRegularFile(file)) {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            try (InputStream in = Files.newInputStream(file)) {
                for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                    requireTime();
                    digest.update(buffer, 0, read);
                }
            }
            return HexFormat.of().formatHex(digest.digest());
        }
        Optional<GitFolder> inner =
                Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS) ? GitFolder.of(file) : Optional.empty();
        return inner.isPresent() ? "checkout " + inner.get().commit().orElse("") + " " + in(file) : "absent";
    }

    private String status(Path top) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(
                        Stream.concat(Stream.of(git), STATUS.stream()).toList())
                .directory(top.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        OF_A_HOOK.forEach(command.environment()::remove);
        Process process = command.start();
        try (InputStream in = process.getInputStream()) {
            process.getOutputStream().close();
            ByteArrayOutputStream said = new ByteArrayOutputStream();
            // It reads only what is there, since a read that blocks could not be given up.
            for (boolean ended = false; !ended; ) {
                requireTime();
                ended = process.waitFor(2, TimeUnit.MILLISECONDS);
                while (in.available() > 0) {
                    said.writeBytes(in.readNBytes(in.available()));
                    if (said.size() > MOST_STATUS_BYTES) {
                        throw new IOException("Too many files have changed");
                    }
                }
            }
            if (process.exitValue() != 0) {
                throw new IOException("git status ended with " + process.exitValue());
            }
            return said.toString(UTF_8);
        } finally {
            process.destroyForcibly();
        }
    }

    private void requireTime() throws IOException {
        if (timeIsUp.getAsBoolean()) {
            throw new IOException("Reading the uncommitted changes took too long");
        }
    }
}
