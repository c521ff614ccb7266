package dev.runboard.model;

import java.util.List;

/**
 * Lines of a file as they were when the test ran.
 *
 * @param file matches {@link SourcePointer#file()}
 * @param firstLine the number of the first of {@code lines}, counting from 1
 */
public record SourceExcerpt(long id, String file, int firstLine, List<String> lines) implements Entity {}
