package dev.runboard.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;

/** The settings of parsers and generators, which load none of the mapper. */
final class StreamSettings {
    /** Far below what Jackson will write, so whatever was read can be sent on inside a larger answer. */
    private static final int MOST_LEVELS = 200;

    private StreamSettings() {}

    static JsonFactory newFactory() {
        return JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(MOST_LEVELS)
                        .build())
                // A buffer left on a container's thread would keep a redeployed application in memory.
                .disable(JsonFactory.Feature.USE_THREAD_LOCAL_FOR_BUFFER_RECYCLING)
                .build();
    }
}
