package dev.runboard.plans.view;

import java.util.List;

/**
 * All plans and ladders, by name.
 *
 * @param problems the files that cannot be read
 */
public record PlanListing(List<PlanEntry> plans, List<String> problems) {}
