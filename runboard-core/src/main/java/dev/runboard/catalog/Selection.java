package dev.runboard.catalog;

import dev.runboard.scenario.Scenario;
import java.util.List;

/**
 * Scenarios that passed the allowlist.
 *
 * @param label what to call their run, such as "Run all"
 */
public record Selection(List<Scenario> scenarios, String label) {}
