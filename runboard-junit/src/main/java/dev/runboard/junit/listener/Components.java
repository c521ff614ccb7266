package dev.runboard.junit.listener;

import dev.runboard.event.TestEvent;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;

/** Reaches into events by their record components, so that a kind of event added later needs no code here. */
final class Components {
    private Components() {}

    static @Nullable Object read(RecordComponent part, Object record) {
        try {
            return part.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The same event about another test. */
    static TestEvent renumber(TestEvent event, long test) {
        RecordComponent[] parts = event.getClass().getRecordComponents();
        Class<?>[] types = new Class<?>[parts.length];
        Object[] values = new Object[parts.length];
        for (int i = 0; i < parts.length; i++) {
            types[i] = parts[i].getType();
            values[i] = parts[i].getName().equals("test") ? Long.valueOf(test) : read(parts[i], event);
        }
        try {
            return event.getClass().getConstructor(types).newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
