package dev.runboard.database;

/**
 * Which board to open, and how.
 *
 * @param connections the most that are in use at once, at least 2; one of them is the reserved one
 * @param migrate whether Runboard may create and change its tables
 */
public record DatabaseOptions(String name, String environment, int connections, boolean migrate) {}
