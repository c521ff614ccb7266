package dev.runboard.runners;

/** What the board keeps of a registration. */
record Enrolment(Profile profile, Roster roster) {}
