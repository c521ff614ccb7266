package dev.runboard.formats.report;

import dev.runboard.model.Entity;
import java.util.List;

/**
 * What changed in a test's detail in one frame. A block {@code details-N} is a list of these, and all of a test's, in
 * order, give its last state: so the report and its replay share them.
 */
public record DetailEdit(long test, int frame, List<Entity> entities, List<Long> removed) {}
