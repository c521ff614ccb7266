package dev.runboard.wire;

import org.jspecify.annotations.Nullable;

/**
 * What has become of the code since a run tested it.
 *
 * @param beforeRebuild its suite has been built again in its checkout
 * @param brokenBuild the id of the build of its suite and checkout, while that does not compile
 */
public record RunMarks(boolean beforeRebuild, @Nullable String brokenBuild) {}
