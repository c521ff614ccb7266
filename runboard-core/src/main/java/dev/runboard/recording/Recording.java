package dev.runboard.recording;

import java.util.List;

/**
 * A run over time, as one JSON document.
 *
 * @param format always {@link #FORMAT}
 * @param frames in order; each builds on those before it
 */
public record Recording(String format, int version, List<Frame> frames) {
    public static final String FORMAT = "runboard-recording";
    public static final int VERSION = 1;
}
