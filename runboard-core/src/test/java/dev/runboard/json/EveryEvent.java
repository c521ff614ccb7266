package dev.runboard.json;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.fixtures.Filled;
import dev.runboard.fixtures.Planted;
import java.util.List;
import java.util.stream.Stream;

/** One event of each type, with every field. */
public final class EveryEvent {
    private EveryEvent() {}

    public static List<Envelope> with(Planted planted) {
        Filled filled = new Filled(planted)
                .without("Breakpoint.source")
                .with("StepFinished.status", "failed")
                .with("AttemptFinished.status", "failed")
                .with("Attached.file", "notes.txt");
        return Stream.of(RunEvent.class.getAnnotation(JsonSubTypes.class).value())
                .map(type -> JsonNodeFactory.instance
                        .objectNode()
                        .put("type", type.name())
                        .<ObjectNode>setAll(filled.of(type.value())))
                .map(json -> new Envelope(1, "p", 1, 1, Json.read(Json.write(json), RunEvent.class)))
                .toList();
    }
}
