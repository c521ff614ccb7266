package dev.runboard.plans.view;

import java.util.List;

/**
 * What a control did.
 *
 * @param runs the ids of those that it launched or cancelled
 * @param message a sentence that says so, and why it launched no more
 * @param detail the plan afterwards
 */
public record PlanSteered(int launched, int cancelled, List<String> runs, String message, PlanDetail detail) {}
