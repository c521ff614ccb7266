package dev.runboard.capture;

import dev.runboard.model.SourcePointer;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A line of the user's code, with the class through which its text can be found. */
public record Place(Class<?> owner, SourcePointer pointer) {
    static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final Set<String> OWN_PACKAGES = Set.of(
            "dev.runboard.scenario", "dev.runboard.scenario.defined", "dev.runboard.engine", "dev.runboard.capture");

    /** The nearest caller outside the engine and the JDK. Absent if its class was compiled without line numbers. */
    public static @Nullable Place ofCaller() {
        StackWalker.StackFrame frame = WALKER.walk(frames ->
                        frames.filter(each -> isUsers(each.getDeclaringClass())).findFirst())
                .orElse(null);
        return frame == null ? null : of(frame);
    }

    static @Nullable Place of(StackWalker.StackFrame frame) {
        return of(frame.getDeclaringClass(), frame.getFileName(), frame.getLineNumber());
    }

    /** The innermost frame from the same jar or folder as this place, which passes over libraries; else this place. */
    public Place nearestIn(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            Class<?> type = load(frame.getClassName());
            if (type != null
                    && isUsers(type)
                    && Objects.equals(type.getProtectionDomain(), owner.getProtectionDomain())) {
                Place place = of(type, frame.getFileName(), frame.getLineNumber());
                if (place != null) {
                    return place;
                }
            }
        }
        return this;
    }

    private @Nullable Class<?> load(String name) {
        try {
            return Class.forName(name, false, owner.getClassLoader());
        } catch (ClassNotFoundException | LinkageError generated) {
            return null;
        }
    }

    private static @Nullable Place of(Class<?> type, @Nullable String file, int line) {
        if (file == null || line < 1) {
            return null;
        }
        String folder = type.getPackageName().replace('.', '/');
        return new Place(type, new SourcePointer(folder.isEmpty() ? file : folder + "/" + file, line));
    }

    private static boolean isUsers(Class<?> type) {
        return !isOwn(type) && !Fields.isJdk(type);
    }

    static boolean isOwn(Class<?> type) {
        return OWN_PACKAGES.contains(type.getPackageName())
                && Objects.equals(type.getProtectionDomain(), Place.class.getProtectionDomain());
    }
}
