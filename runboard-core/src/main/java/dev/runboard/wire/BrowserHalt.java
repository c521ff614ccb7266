package dev.runboard.wire;

/**
 * Where the page of a debug run waits for leave to go on.
 *
 * @param failed whether the step has failed; otherwise it is about to begin
 */
public record BrowserHalt(long step, boolean failed) {}
