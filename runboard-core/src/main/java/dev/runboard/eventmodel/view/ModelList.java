package dev.runboard.eventmodel.view;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every model of a board.
 *
 * @param models the newest push first
 * @param first the name of the one to open when the reader has chosen none
 */
public record ModelList(List<ModelListing> models, @Nullable String first) {}
