package dev.runboard.model;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The code that a run tested.
 *
 * @param repository {@code owner/name} from the git remote, the same in every clone and worktree. With no remote,
 *     a worktree has its main checkout's path here
 * @param path the checkout's root folder, on the publisher's machine
 */
public record Checkout(
        @Nullable String repository,
        @Nullable String path,
        @Nullable String branch,
        @Nullable String commit) {
    /** Whether both are the same folder, whatever it has checked out; also where neither is known. */
    public static boolean samePlace(@Nullable Checkout one, @Nullable Checkout other) {
        return Objects.equals(one == null ? null : one.path(), other == null ? null : other.path());
    }
}
