package dev.runboard.wire;

import java.util.List;

/**
 * What the schedule builder chooses. What does not apply to the period is ignored.
 *
 * @param every the period in minutes: 1440 is every day, and 10080 every week
 * @param minute past the hour, for a period of an hour or more
 * @param hour the hour of a daily or weekly tick; otherwise the first hour of the day in which it ticks
 * @param lastHour the last such hour
 * @param days from 1 for Monday to 7
 */
public record Rhythm(int every, int minute, int hour, int lastHour, List<Integer> days) {}
