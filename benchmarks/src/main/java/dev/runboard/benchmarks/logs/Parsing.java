package dev.runboard.benchmarks.logs;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.event.Envelope;
import java.io.IOException;
import java.util.function.Consumer;

/** The floor: Jackson alone, reading a whole log with one parser. */
public enum Parsing {
    TREES(JsonNode.class),
    TYPED(Envelope.class);

    private static final ObjectMapper MAPPER = new ObjectMapper();

    private final Class<?> type;

    Parsing(Class<?> type) {
        this.type = type;
    }

    /** Hands on each event, and returns how many there were. */
    public int read(byte[] ndjson, Consumer<Object> each) throws IOException {
        int count = 0;
        try (MappingIterator<Object> events = MAPPER.readerFor(type).readValues(ndjson)) {
            for (; events.hasNextValue(); count++) {
                each.accept(events.nextValue());
            }
        }
        return count;
    }

    /** The faster of the two ways, noting both. */
    public static Figure floor(double treesMillis, double typedMillis) {
        return treesMillis <= typedMillis
                ? Figure.millis(treesMillis)
                        .noting("trees; typed " + Figure.millis(typedMillis).text())
                : Figure.millis(typedMillis)
                        .noting("typed; trees " + Figure.millis(treesMillis).text());
    }
}
