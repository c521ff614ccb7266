package dev.runboard.capture;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads an object's state from its fields, since a getter may load, count or consume something. */
public final class Fields {
    private Fields() {}

    /** The instance fields that can be read, by name, a superclass's first. The JDK's own are left alone. */
    public static Map<String, @Nullable Object> of(Object value) {
        var fields = new LinkedHashMap<String, @Nullable Object>();
        collect(value, value.getClass(), fields);
        return fields;
    }

    private static void collect(Object value, @Nullable Class<?> type, Map<String, @Nullable Object> into) {
        if (type == null || isJdk(type)) {
            return;
        }
        collect(value, type.getSuperclass(), into);
        for (Field field : type.getDeclaredFields()) {
            boolean state = (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
                    && !field.isSynthetic()
                    && !field.getName().contains("$");
            if (state && field.trySetAccessible()) {
                try {
                    into.put(field.getName(), field.get(value));
                } catch (IllegalAccessException closed) {
                    into.put(field.getName(), "(not readable)");
                }
            }
        }
    }

    static boolean isJdk(Class<?> type) {
        String module = type.getModule().getName();
        return module != null && (module.startsWith("java.") || module.startsWith("jdk."));
    }
}
