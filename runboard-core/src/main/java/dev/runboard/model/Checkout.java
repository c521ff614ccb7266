package dev.runboard.model;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The code that a run tested.
 *
 * @param repository {@code owner/name} from the git remote, the same in every clone and worktree. With no remote,
 *     a worktree has its main checkout's path here
 * @param path the checkout's root folder, on the publisher's machine
 * @param edits {@link #NO_EDITS}, or a text that is the same for the same uncommitted changes; absent if that is unknown
 * @param start the same for all runs that an application executes between its start and its end, and for no others
 */
public record Checkout(
        @Nullable String repository,
        @Nullable String path,
        @Nullable String branch,
        @Nullable String commit,
        @Nullable String edits,
        @Nullable String start) {

    /** The code is the commit's, and nothing else. */
    public static final String NO_EDITS = "none";

    public Checkout(
            @Nullable String repository, @Nullable String path, @Nullable String branch, @Nullable String commit) {
        this(repository, path, branch, commit, null, null);
    }

    public Checkout withEdits(@Nullable String found) {
        return new Checkout(repository, path, branch, commit, found, start);
    }

    /** Whether it is known to differ from its commit. */
    public boolean uncommitted() {
        return edits != null && !edits.equals(NO_EDITS);
    }
    /** Whether both are the same folder, whatever it has checked out; also where neither is known. */
    public static boolean samePlace(@Nullable Checkout one, @Nullable Checkout other) {
        return Objects.equals(one == null ? null : one.path(), other == null ? null : other.path());
    }
}
