package dev.runboard.checkout;

import dev.runboard.model.Checkout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Tells what is checked out in a folder, without starting {@code git}. */
public final class Checkouts {
    private static final String BRANCHES = "refs/heads/";

    private Checkouts() {}

    /**
     * The innermost checkout at or above a folder: a clone, a worktree or a submodule. Its path is the real path of its
     * top folder. What cannot be told is absent, such as the commit before the first one. It never throws.
     */
    public static Optional<Checkout> containing(Path folder) {
        for (Path top = real(folder); top != null; top = top.getParent()) {
            Optional<GitFolder> git = GitFolder.of(top);
            if (git.isPresent()) {
                return Optional.of(describe(top, git.get()));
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
