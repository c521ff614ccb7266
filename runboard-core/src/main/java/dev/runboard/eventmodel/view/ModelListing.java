package dev.runboard.eventmodel.view;

import java.util.List;

/**
 * A model without its slices.
 *
 * @param noRunsOfItsRepository the board has runs, and none is from a repository that a source came from
 */
public record ModelListing(
        String name, List<ModelSource> sources, int slices, boolean noRunsOfItsRepository, List<String> warnings) {}
