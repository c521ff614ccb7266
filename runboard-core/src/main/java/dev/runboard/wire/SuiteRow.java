package dev.runboard.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of the board: a repository and a name, so every branch and worktree shares it.
 *
 * @param key the same for the same suite
 * @param repository {@code owner/name}, or the path of a checkout that has no remote
 * @param own whether it is this application's catalog, which has a row before it has a run
 * @param runs ids from {@link Board#runs()}: the live ones, then the others, each newest first
 * @param runners ids from {@link Board#runners()}; a runner's suite has a row before it has a run
 */
public record SuiteRow(
        String key, String name, @Nullable String repository, boolean own, List<String> runs, List<String> runners) {}
