package dev.runboard.wire;

import java.util.Map;

/**
 * A variant of a scenario.
 *
 * @param fixed the parameter values that it fixes, masked
 */
public record CatalogVariant(String name, Map<String, String> fixed) {}
