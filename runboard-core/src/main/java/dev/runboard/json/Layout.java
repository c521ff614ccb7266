package dev.runboard.json;

import com.fasterxml.jackson.core.io.SerializedString;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The fields of a record, in the order of its JSON, so that code can go through any event and forget none. */
public final class Layout {
    private static final Map<Class<?>, Layout> KNOWN = new ConcurrentHashMap<>();
    private static final Object[] NO_ARGUMENTS = {};

    private final Method[] accessors;
    private final SerializedString[] keys;
    private final boolean[] textless;
    private final Constructor<?> constructor;

    private Layout(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        accessors = new Method[components.length];
        keys = new SerializedString[components.length];
        textless = new boolean[components.length];
        for (int field = 0; field < components.length; field++) {
            Class<?> held = components[field].getType();
            types[field] = held;
            accessors[field] = components[field].getAccessor();
            accessors[field].setAccessible(true);
            keys[field] = new SerializedString(components[field].getName());
            textless[field] = held.isPrimitive()
                    || held.isEnum()
                    || held == Boolean.class
                    || held.getSuperclass() == Number.class;
        }
        try {
            constructor = type.getDeclaredConstructor(types);
            constructor.setAccessible(true);
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    public static Layout of(Class<?> record) {
        Layout known = KNOWN.get(record);
        return known != null ? known : KNOWN.computeIfAbsent(record, Layout::new);
    }

    public int size() {
        return accessors.length;
    }

    /** Whether the field is a number, a flag or a choice. */
    public boolean isTextless(int field) {
        return textless[field];
    }

    SerializedString key(int field) {
        return keys[field];
    }

    Type type(int field) {
        return accessors[field].getGenericReturnType();
    }

    public @Nullable Object get(Record record, int field) {
        try {
            return accessors[field].invoke(record, NO_ARGUMENTS);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    public @Nullable Object[] values(Record record) {
        @Nullable Object[] values = new Object[size()];
        for (int field = 0; field < values.length; field++) {
            values[field] = get(record, field);
        }
        return values;
    }

    /** Throws {@link IllegalArgumentException} if the record refuses the values. */
    public Record create(@Nullable Object[] values) {
        try {
            return (Record) constructor.newInstance(values);
        } catch (InvocationTargetException refused) {
            throw new IllegalArgumentException(refused.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
