package dev.runboard.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.event.RunEvent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes the same bytes for an event as {@link Json#write}, without the mapper, whose start would be most of what
 * publishing costs a test JVM. It is not thread-safe.
 */
public final class EventWriter {
    private static final JsonFactory FACTORY = StreamSettings.newFactory().setRootValueSeparator(null);

    private final ByteArrayBuilder written = new ByteArrayBuilder();
    private @Nullable JsonGenerator idle;

    public byte[] write(RunEvent event) {
        try {
            // A generator costs more than a small event, so it is kept, unless it failed halfway through one.
            JsonGenerator out = idle != null ? idle : FACTORY.createGenerator(written);
            idle = null;
            written.reset();
            out.writeStartObject();
            out.writeFieldName("type");
            out.writeString(Names.ofEvent(event.getClass()));
            writeFields((Record) event, out);
            out.writeEndObject();
            out.flush();
            idle = out;
            return written.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void writeFields(Record record, JsonGenerator out) throws IOException {
        Layout layout = Layout.of(record.getClass());
        for (int field = 0; field < layout.size(); field++) {
            Object value = layout.get(record, field);
            if (value != null) {
                out.writeFieldName(layout.key(field));
                write(value, out);
            }
        }
    }

    private static void write(Object value, JsonGenerator out) throws IOException {
        if (value instanceof String text) {
            out.writeString(text);
        } else if (value instanceof Long || value instanceof Integer) {
            out.writeNumber(((Number) value).longValue());
        } else if (value instanceof Boolean flag) {
            out.writeBoolean(flag);
        } else if (value instanceof Enum<?> constant) {
            out.writeString(Names.of(constant));
        } else if (value instanceof Record record) {
            out.writeStartObject();
            writeFields(record, out);
            out.writeEndObject();
        } else if (value instanceof JsonNode tree) {
            writeTree(tree, out);
        } else if (value instanceof List<?> items) {
            writeItems(items, out);
        } else {
            writeEntries(((Map<?, ?>) value).entrySet(), out);
        }
    }

    private static void writeTree(JsonNode tree, JsonGenerator out) throws IOException {
        switch (tree.getNodeType()) {
            case OBJECT -> writeEntries(tree.properties(), out);
            case ARRAY -> writeItems(tree, out);
            case NULL, MISSING -> out.writeNull();
            case STRING, NUMBER, BOOLEAN -> tree.serialize(out, null);
            case BINARY, POJO -> throw new IllegalArgumentException("A value is no JSON, so it cannot be masked");
        }
    }

    private static void writeItems(Iterable<?> items, JsonGenerator out) throws IOException {
        out.writeStartArray();
        for (Object item : items) {
            write(item, out);
        }
        out.writeEndArray();
    }

    private static void writeEntries(Iterable<? extends Map.Entry<?, ?>> entries, JsonGenerator out)
            throws IOException {
        out.writeStartObject();
        for (Map.Entry<?, ?> entry : entries) {
            out.writeFieldName((String) entry.getKey());
            write(entry.getValue(), out);
        }
        out.writeEndObject();
    }
}
