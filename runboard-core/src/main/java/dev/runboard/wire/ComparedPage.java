package dev.runboard.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some of the tests of a comparison.
 *
 * @param section absent if they were picked by cause or by id
 */
public record ComparedPage(@Nullable Section section, int total, List<ComparedTest> tests) {}
