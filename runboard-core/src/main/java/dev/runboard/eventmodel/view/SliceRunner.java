package dev.runboard.eventmodel.view;

import java.util.List;

/**
 * A resident runner's share of "Run this slice".
 *
 * @param runner its id
 * @param identities the slice's specifications that it has registered
 * @param among the ids of all runners of its suite that could take this share now, itself included
 */
public record SliceRunner(String runner, List<String> identities, List<String> among) {}
