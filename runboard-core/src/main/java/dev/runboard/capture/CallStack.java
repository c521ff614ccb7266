package dev.runboard.capture;

import java.lang.StackWalker.StackFrame;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The way from a declaration to the line that declares a step.
 *
 * @param place that line; absent if its class was compiled without line numbers
 * @param helpers the user's methods in between, outermost first
 */
public record CallStack(@Nullable Place place, List<Helper> helpers) {
    private static final int MOST_HELPERS = 20;

    /** Whether a class's methods were written by the user, under names that the user chose. */
    private static final ClassValue<Boolean> NAMED_BY_USER = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return !type.isSynthetic()
                    && !type.isAnonymousClass()
                    && !type.getName().contains("$$")
                    && !Frameworks.own(type);
        }
    };

    /**
     * A method on the stack.
     *
     * @param place the line that it has come to
     * @param instruction tells apart two calls on the line {@code calledAt}
     */
    public record Helper(String name, Place place, @Nullable Place calledAt, int instruction) {
        /** A stack does not tell the calls that one instruction makes in a loop apart, so they count as one. */
        public boolean isSameCallAs(Helper other) {
            return instruction == other.instruction
                    && name.equals(other.name)
                    && place.owner() == other.place.owner()
                    && Objects.equals(calledAt, other.calledAt);
        }
    }

    /** Reads the stack only as far as the engine's frame that called the declaration. */
    public static CallStack ofCaller() {
        List<StackFrame> frames = Place.WALKER.walk(CallStack::usersFrames);
        if (frames.isEmpty()) {
            return new CallStack(null, List.of());
        }
        return new CallStack(Place.of(frames.get(0)), frames.size() == 1 ? List.of() : helpersAmong(frames));
    }

    /** Innermost first. The last is the declaration itself. */
    private static List<StackFrame> usersFrames(Stream<StackFrame> stack) {
        List<StackFrame> frames = new ArrayList<>(4);
        for (Iterator<StackFrame> each = stack.iterator(); each.hasNext(); ) {
            StackFrame frame = each.next();
            Class<?> type = frame.getDeclaringClass();
            if (Place.isOwn(type)) {
                if (!frames.isEmpty()) {
                    break;
                }
            } else if (!Fields.isJdk(type)) {
                frames.add(frame);
            }
        }
        return frames;
    }

    private static List<Helper> helpersAmong(List<StackFrame> frames) {
        List<Helper> helpers = new ArrayList<>(2);
        StackFrame caller = frames.get(frames.size() - 1);
        for (int at = frames.size() - 2; at >= 0 && helpers.size() < MOST_HELPERS; at--) {
            StackFrame frame = frames.get(at);
            Place place = Place.of(frame);
            boolean lambda = frame.getMethodName().contains("$");
            boolean named = NAMED_BY_USER.get(frame.getDeclaringClass());
            if (place != null && named && !lambda && !delegates(caller, frame)) {
                helpers.add(new Helper(frame.getMethodName(), place, Place.of(caller), caller.getByteCodeIndex()));
            }
            if (place != null && (named || frame.getDeclaringClass().isAnonymousClass())) {
                caller = frame;
            }
        }
        return helpers;
    }

    /** An overload or a bridge method that passes the call on is the same helper to a reader. */
    private static boolean delegates(StackFrame caller, StackFrame called) {
        return caller.getDeclaringClass() == called.getDeclaringClass()
                && caller.getMethodName().equals(called.getMethodName())
                && !caller.getDescriptor().equals(called.getDescriptor());
    }

    /** How many calls the two ways begin with in common. */
    public static int shared(List<Helper> one, List<Helper> other) {
        int count = 0;
        while (count < Math.min(one.size(), other.size()) && one.get(count).isSameCallAs(other.get(count))) {
            count++;
        }
        return count;
    }
}
