package dev.runboard.catalog;

import dev.runboard.scenario.Scenario;
import java.util.List;

/**
 * Scenarios that passed the allowlist.
 *
 * @param label what to call their run, such as "Run all"
 * @param partial whether some that are allowed were left out
 */
public record Selection(List<Scenario> scenarios, String label, boolean partial) {}
