package dev.runboard.wire;

import java.util.List;

/**
 * How a scenario is scheduled in this environment, by itself or through collections.
 *
 * @param frequency that of its most frequent schedule
 * @param schedules their ids, the most frequent first
 */
public record ScheduledScenario(String scenario, Frequency frequency, List<String> schedules) {}
