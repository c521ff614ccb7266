package dev.runboard.wire;

import dev.runboard.model.Required;
import java.util.List;

/** The runs to publish, by id. */
public record PublishRequest(List<String> runs) {
    /** The most that one request may name. */
    public static final int MOST_RUNS = 500;

    public PublishRequest {
        Required.field("runs", runs);
        runs = Required.list("runs", runs);
    }
}
