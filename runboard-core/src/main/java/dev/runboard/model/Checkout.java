package dev.runboard.model;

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
        @Nullable String commit) {}
