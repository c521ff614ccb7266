package dev.runboard.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * When a schedule ticks.
 *
 * @param words such as "daily at 03:00", on the zone's clock
 * @param rhythm absent where the builder cannot express the cron
 * @param next the next few ticks
 */
public record Timing(
        String cron,
        String zone,
        String words,
        Frequency frequency,
        @Nullable Rhythm rhythm,
        List<Long> next) {}
