package dev.runboard.plans.view;

/** The {@code application/problem+json} for an edit that was based on an older revision. */
public record PlanConflict(String title, int status, String detail, PlanDetail current) {}
