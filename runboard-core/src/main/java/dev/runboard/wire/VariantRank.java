package dev.runboard.wire;

import org.jspecify.annotations.Nullable;

/** How one variant of a scenario has done. */
public record VariantRank(@Nullable String variant, ResultTally tally) {}
