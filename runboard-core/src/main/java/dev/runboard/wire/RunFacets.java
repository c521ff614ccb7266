package dev.runboard.wire;

import java.util.Map;

/** What the history's filters can be set to, by the name of each filter. */
public record RunFacets(Map<String, FacetValues> facets) {}
