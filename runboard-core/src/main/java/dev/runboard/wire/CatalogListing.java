package dev.runboard.wire;

import java.util.List;

/**
 * The scenarios that the application declares.
 *
 * @param mostWorkers the most that a request may ask for
 * @param problems why some could not be loaded at all
 */
public record CatalogListing(
        List<CatalogEntry> entries, List<CatalogCollection> collections, int mostWorkers, List<String> problems) {}
