package dev.runboard.capture;

import dev.runboard.masking.SecretNames;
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

    /** The name of the value's type, if it is a secret's, as that of {@code record Password(String value)}. */
    static @Nullable String secretType(Object value, int fields) {
        String name = value.getClass().getName();
        String simple = name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
        return SecretNames.BUILT_IN.isSecretType(simple, fields) ? simple : null;
    }

    static boolean isJdk(Class<?> type) {
        String module = type.getModule().getName();
        return module != null && (module.startsWith("java.") || module.startsWith("jdk."));
    }
}
