package dev.runboard.junit.listener;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.junit.publishing.Parcel;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;

/** Estimates the memory that an event holds while it waits. */
final class Sizes {
    private static final int OBJECT = 32;

    private Sizes() {}

    static long of(@Nullable Object content) {
        return Parcel.OVERHEAD + within(content);
    }

    private static long within(@Nullable Object value) {
        long size = value == null ? 0 : OBJECT;
        if (value instanceof String text) {
            size += text.length();
        } else if (value instanceof Record) {
            for (RecordComponent part : value.getClass().getRecordComponents()) {
                size += within(Components.read(part, value));
            }
        } else if (value instanceof Iterable<?> items) {
            for (Object item : items) {
                size += within(item);
            }
            size += items instanceof JsonNode node ? within(node.textValue()) : 0;
        }
        return size;
    }
}
