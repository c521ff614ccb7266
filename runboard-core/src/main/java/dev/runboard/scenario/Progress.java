package dev.runboard.scenario;

import dev.runboard.capture.CurrentStep;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Lets application code tell the step that called it how far it got and which way it went. Outside a run every
 * checkpoint and branch does nothing and allocates nothing. None of them throws.
 */
public final class Progress {
    private static final List<String> YES_OR_NO = List.of("yes", "no");

    private Progress() {}

    /** Records that the code got this far. */
    public static void checkpoint(String name) {
        checkpoint(name, null);
    }

    /** Records that the code got this far, with a value for the reader. */
    public static void checkpoint(String name, @Nullable Object value) {
        CurrentStep step = CurrentStep.find();
        if (step != null) {
            step.checkpoint(String.valueOf(name), value);
        }
    }

    /** Boxes the number only inside a run. */
    public static void checkpoint(String name, long value) {
        if (CurrentStep.find() != null) {
            checkpoint(name, Long.valueOf(value));
        }
    }

    /** Boxes the number only inside a run. */
    public static void checkpoint(String name, double value) {
        if (CurrentStep.find() != null) {
            checkpoint(name, Double.valueOf(value));
        }
    }

    /** Records a yes-or-no decision and returns it. */
    public static boolean branch(String name, boolean taken) {
        branch(name, taken ? "yes" : "no", YES_OR_NO);
        return taken;
    }

    /** Records a choice among the enum's constants and returns it. */
    public static <E extends Enum<E>> E branch(String name, E taken) {
        if (taken != null && CurrentStep.find() != null) {
            branch(
                    name,
                    taken.name(),
                    Arrays.stream(taken.getDeclaringClass().getEnumConstants())
                            .map(Enum::name)
                            .toList());
        }
        return taken;
    }

    /** Records a choice among the candidates and returns it. */
    public static String branch(String name, String taken, List<String> candidates) {
        CurrentStep step = CurrentStep.find();
        if (step != null) {
            List<String> names = candidates == null
                    ? List.of()
                    : candidates.stream().map(String::valueOf).toList();
            step.branch(String.valueOf(name), names, String.valueOf(taken));
        }
        return taken;
    }

    /** Makes the task report to the calling step from whichever thread runs it. Outside a run it is the task itself. */
    public static Runnable carry(Runnable task) {
        CurrentStep step = CurrentStep.find();
        if (step == null) {
            return task;
        }
        return () -> {
            CurrentStep before = CurrentStep.swap(step);
            try {
                task.run();
            } finally {
                CurrentStep.swap(before);
            }
        };
    }

    /** As {@link #carry(Runnable)}, for a task with a result. */
    public static <T extends @Nullable Object> Callable<T> carryCall(Callable<T> task) {
        CurrentStep step = CurrentStep.find();
        if (step == null) {
            return task;
        }
        return () -> {
            CurrentStep before = CurrentStep.swap(step);
            try {
                return task.call();
            } finally {
                CurrentStep.swap(before);
            }
        };
    }

    /** An executor that carries, with each task, the step that submitted it. */
    public static Executor carrying(Executor executor) {
        return task -> executor.execute(carry(task));
    }
}
