package dev.runboard.eventmodel.merge;

import dev.runboard.model.Checkout;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one suite's specifications say of one model.
 *
 * @param slices the specifications by the name that they give their slice
 * @param seesEvents whether any of the suite's specifications was seen to cause an event. If none was, its events
 *     travel where nothing listens, and their absence means nothing
 */
public record SuiteSource(
        String name, long at, @Nullable Checkout checkout, Map<String, List<Observed>> slices, boolean seesEvents) {}
