package dev.runboard.runners;

/**
 * What the board keeps of a registration.
 *
 * @param bytes the size that it came in
 */
record Enrolment(Profile profile, Roster roster, int bytes) {}
