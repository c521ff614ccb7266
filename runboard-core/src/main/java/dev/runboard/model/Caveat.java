package dev.runboard.model;

/**
 * What a pass leaves open when the build tool has not told its own verdict.
 *
 * @param text which modules reported, and which did not, in sentences
 * @param reported how many modules ran tests
 * @param silent how many others have test sources
 */
public record Caveat(String text, int reported, int silent) {}
