package dev.runboard.model;

/**
 * Where a run is held. The test's latest {@link Attempt} names the step.
 *
 * @param number counts the run's pauses from 1
 * @param test its id in the outline
 * @param title of the step
 * @param until when the run is stopped, unless somebody ends or extends the pause
 */
public record Pause(long number, long test, String title, PauseCause cause, long since, long until) {}
