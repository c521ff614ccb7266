package dev.runboard.wire;

import java.util.List;

/**
 * The scenarios that the application declares.
 *
 * @param problems why some could not be loaded at all
 */
public record CatalogListing(List<CatalogEntry> entries, List<String> problems) {}
