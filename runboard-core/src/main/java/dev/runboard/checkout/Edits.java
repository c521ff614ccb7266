package dev.runboard.checkout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.digest.Sha256;
import dev.runboard.model.Checkout;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Digests what a checkout has that its commit has not: changed and deleted files, and those that git does not ignore. */
final class Edits {
    /** Git is kept out of submodules, since it would heed their configuration. They are read like any checkout. */
    private static final List<String> STATUS = List.of(
            "status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignore-submodules=dirty");

    private static final Pattern SUBMODULE = Pattern.compile("(?m)^\\h*path\\h*=\\h*\"?(.*?)\"?\\h*$");
    private static final int STATUS_COLUMNS = 3;
    private static final int DIGEST_BYTES = 8;

    private final Git git;
    private final BooleanSupplier timeIsUp;
    private final byte[] buffer = new byte[1 << 16];

    Edits(String git, BooleanSupplier timeIsUp) throws IOException {
        this.git = new Git(git, timeIsUp);
        this.timeIsUp = timeIsUp;
    }

    /** The same for the same files in any clone, whether they are staged or not. */
    String in(Path top) throws IOException, InterruptedException, GeneralSecurityException {
        Set<String> paths = new TreeSet<>();
        for (String line : git.ask(top, STATUS).split("\0", -1)) {
            if (line.length() > STATUS_COLUMNS) {
                paths.add(line.substring(STATUS_COLUMNS));
            }
        }
        for (String submodule : submodulesIn(top)) {
            if (!paths.contains(submodule) && !in(top.resolve(submodule)).equals(Checkout.NO_EDITS)) {
                paths.add(submodule);
            }
        }
        if (paths.isEmpty()) {
            return Checkout.NO_EDITS;
        }
        MessageDigest all = Sha256.newDigest();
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
            MessageDigest digest = Sha256.newDigest();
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

    /** Only folders below the top, so that this comes to an end. */
    private static List<String> submodulesIn(Path top) throws IOException {
        Path list = top.resolve(".gitmodules");
        List<String> found = new ArrayList<>();
        for (Matcher line = SUBMODULE.matcher(Files.isRegularFile(list) ? Project.textOf(list) : ""); line.find(); ) {
            Path folder = top.resolve(line.group(1));
            Path above = GitFolder.of(folder).isPresent() ? folder.toRealPath().getParent() : null;
            if (above != null && above.startsWith(top.toRealPath())) {
                found.add(line.group(1));
            }
        }
        return found;
    }

    private void requireTime() throws IOException {
        if (timeIsUp.getAsBoolean()) {
            throw new IOException("Reading the uncommitted changes took too long");
        }
    }
}
