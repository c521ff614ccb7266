package dev.runboard.scenario;

import dev.runboard.capture.CurrentStep;
import dev.runboard.capture.Frameworks;
import dev.runboard.model.TouchKind;
import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;

/**
 * Lets a bus tell the running specification which commands and events pass through it. Only a type's name is recorded,
 * never a payload. Outside a run each call does nothing and allocates nothing, and none of them throws. Work on another
 * thread counts if it is {@linkplain Progress#carry carried}.
 */
public final class Touches {
    private Touches() {}

    /** Takes the command itself, its class, or its name as a string. */
    public static void command(@Nullable Object command) {
        touch(TouchKind.COMMAND, command);
    }

    /** Takes the event itself, its class, or its name as a string. */
    public static void event(@Nullable Object event) {
        touch(TouchKind.EVENT, event);
    }

    /** For a bus that also carries a framework's own events: it records the event's class, unless that is one of those. */
    public static void applicationEvent(@Nullable Object event) {
        if (event != null && CurrentStep.find() != null && !Frameworks.own(event.getClass())) {
            event(event);
        }
    }

    private static void touch(TouchKind kind, @Nullable Object what) {
        CurrentStep step = CurrentStep.find();
        if (step == null || what == null) {
            return;
        }
        try {
            if (!(what instanceof String name)) {
                Class<?> type = named(what instanceof Class<?> given ? given : what.getClass());
                step.touched(kind, type.getSimpleName(), type.getName());
            } else if (!name.isBlank()) {
                step.touched(kind, name.strip(), null);
            }
        } catch (RuntimeException | LinkageError | StackOverflowError unrecorded) {
            // The application's command matters more than our note of it.
        }
    }

    /** An anonymous class, a lambda or a proxy goes by what it extends or implements. */
    private static Class<?> named(Class<?> type) {
        if (!type.isAnonymousClass()
                && !type.isSynthetic()
                && !Proxy.isProxyClass(type)
                && !type.getName().contains("$$")) {
            return type;
        }
        Class<?> parent = type.getSuperclass();
        Class<?>[] interfaces = type.getInterfaces();
        if (interfaces.length > 0 && (parent == null || parent == Object.class || parent == Proxy.class)) {
            return interfaces[0];
        }
        return parent == null ? type : named(parent);
    }
}
