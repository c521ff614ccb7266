package dev.runboard.capture;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Tells values that are in memory from those that would be fetched if they were touched. */
final class Laziness {
    private static final String NOT_LOADED = "(not loaded)";
    private static final List<String> EAGER_LIBRARIES = List.of(
            "com.google.common.collect.",
            "kotlin.collections.",
            "org.springframework.util.",
            "org.springframework.http.");
    private static final Set<Class<?>> EAGER_BASES = Set.of(
            ArrayList.class, HashSet.class, LinkedHashSet.class, HashMap.class, LinkedHashMap.class, TreeMap.class);

    private Laziness() {}

    /** What stands behind a Hibernate proxy, or a note that nothing does yet. Any other value is itself. */
    static Object unproxied(Object value) {
        Object loaded = loaded(value);
        return loaded == null ? NOT_LOADED : loaded;
    }

    /** The same, but absent in place of the note. */
    static @Nullable Object loaded(Object value) {
        try {
            return implementation(value);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("The proxy " + value.getClass().getName() + " cannot be read.", e);
        }
    }

    private static @Nullable Object implementation(Object value) throws ReflectiveOperationException {
        for (Class<?> contract : value.getClass().getInterfaces()) {
            if (contract.getName().equals("org.hibernate.proxy.HibernateProxy")) {
                var getter = contract.getMethod("getHibernateLazyInitializer");
                Object state = getter.invoke(value);
                Class<?> api = getter.getReturnType();
                return (boolean) api.getMethod("isUninitialized").invoke(state)
                        ? null
                        : api.getMethod("getImplementation").invoke(state);
            }
        }
        return value;
    }

    /** Whether going through this collection or map is known to fetch nothing. */
    static boolean isInMemory(Object container) throws IOException {
        Class<?> type = container.getClass();
        if (isView(container)) {
            Object viewed = new ViewOpener().open(container);
            return viewed == null || isInMemory(viewed);
        }
        return Fields.isJdk(type)
                || EAGER_BASES.contains(type.getSuperclass())
                || EAGER_LIBRARIES.stream().anyMatch(type.getName()::startsWith)
                || answersYes(container, "wasInitialized") // Hibernate
                || answersYes(container, "isInstantiated"); // EclipseLink
    }

    private static boolean answersYes(Object container, String question) {
        try {
            return container.getClass().getMethod(question).invoke(container) instanceof Boolean yes && yes;
        } catch (ReflectiveOperationException notLazyInThatWay) {
            return false;
        }
    }

    private static boolean isView(Object value) {
        String name = value.getClass().getName();
        return value instanceof java.io.Serializable
                && (name.startsWith("java.util.Collections$Unmodifiable")
                        || name.startsWith("java.util.Collections$Synchronized"));
    }

    /** The JDK's views are closed to reflection, but show what they wrap to a serializer. Nothing is written. */
    private static final class ViewOpener extends ObjectOutputStream {
        private @Nullable Object viewed;

        ViewOpener() throws IOException {
            super(OutputStream.nullOutputStream());
            enableReplaceObject(true);
        }

        @Nullable
        Object open(Object view) throws IOException {
            writeObject(view);
            return viewed;
        }

        @Override
        protected @Nullable Object replaceObject(Object value) {
            if (isView(value)) {
                return value;
            }
            if (viewed == null) {
                viewed = value;
            }
            return null;
        }
    }
}
