package dev.runboard.wire;

import java.util.List;

/**
 * What clearing or stopping the queue did.
 *
 * @param cancelled how many runs this request cancelled, which are {@code runs}
 * @param unseen runs that were left alone as the request did not name them
 * @param started named runs that were left alone as they have left the line for a slot
 */
public record Stopped(int cancelled, List<String> runs, List<String> unseen, List<String> started) {}
