package dev.runboard.wire;

import java.util.List;

/**
 * The values that stored runs have for one filter.
 *
 * @param more how many older ones are left out
 */
public record FacetValues(List<String> values, int more) {}
