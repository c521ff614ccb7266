package dev.runboard.recording;

import dev.runboard.model.SourceFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run over time, as one JSON document.
 *
 * @param format always {@link #FORMAT}
 * @param frames in order; each builds on those before it
 * @param sources the files that its steps point to; absent if none
 */
public record Recording(
        String format,
        int version,
        List<Frame> frames,
        @Nullable List<SourceFile> sources) {
    public static final String FORMAT = "runboard-recording";
    public static final int VERSION = 1;
}
