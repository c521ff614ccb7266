package dev.runboard.checkout;

import dev.runboard.model.Checkout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;

/** Tells what is checked out in a folder, without starting {@code git}. */
public final class Checkouts {
    private static final String BRANCHES = "refs/heads/";

    private Checkouts() {}

    /**
     * The innermost checkout at or above a folder: a clone, a worktree or a submodule. Its path is the real path of its
     * top folder. What cannot be told is absent, such as the commit before the first one. It never throws.
     */
    public static Optional<Checkout> containing(Path folder) {
        return innermost(folder, (top, git) -> Optional.of(describe(top, git)));
    }

    /** The web address of the remote of the checkout that a file or folder lies in. */
    public static Optional<String> remoteOf(Path inside) {
        return innermost(inside, (top, git) -> Remotes.webAddressIn(git.config()));
    }

    /** A file's path from the top of its checkout, with forward slashes. */
    public static Optional<String> pathOf(Path file) {
        return innermost(
                file,
                (top, git) -> Optional.of(top.relativize(real(file)).toString().replace('\\', '/')));
    }

    private static <T> Optional<T> innermost(Path inside, BiFunction<Path, GitFolder, Optional<T>> read) {
        for (Path top = real(inside); top != null; top = top.getParent()) {
            Optional<GitFolder> git = GitFolder.of(top);
            if (git.isPresent()) {
                return read.apply(top, git.get());
            }
        }
        return Optional.empty();
    }

    private static Checkout describe(Path top, GitFolder git) {
        return new Checkout(
                Remotes.repositoryIn(git.config()).or(() -> mainCheckoutOf(git)).orElse(null),
                top.toString(),
                git.headTarget()
                        .filter(ref -> ref.startsWith(BRANCHES))
                        .map(ref -> ref.substring(BRANCHES.length()))
                        .orElse(null),
                git.commit().orElse(null));
    }

    /** A clone with no remote is known by its path, and so are its worktrees. */
    private static Optional<String> mainCheckoutOf(GitFolder git) {
        if (git.own().equals(git.common())) {
            return Optional.empty();
        }
        Path common = real(git.common());
        return Optional.of(String.valueOf(common.endsWith(".git") ? common.getParent() : common));
    }

    private static Path real(Path folder) {
        try {
            return folder.toRealPath();
        } catch (IOException missing) {
            return folder.toAbsolutePath().normalize();
        }
    }
}
