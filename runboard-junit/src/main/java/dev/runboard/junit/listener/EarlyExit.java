package dev.runboard.junit.listener;

import dev.runboard.capture.Failures;
import dev.runboard.event.RunEvent;
import dev.runboard.junit.launch.Launch;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.ProcessRef;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Explains a JVM that ends before its tests do, which is no pass whatever its exit code. */
final class EarlyExit {
    private static final String NAME = "The test JVM ended early";

    private EarlyExit() {}

    /** For a shutdown hook, while the thread that asked for the exit is still waiting in that call. */
    static RunEvent fault(long number) {
        Failure failure = Thread.getAllStackTraces().values().stream()
                .filter(stack -> Arrays.stream(stack).anyMatch(EarlyExit::isExit))
                .findFirst()
                .map(EarlyExit::calledFrom)
                .orElseGet(
                        () -> Failure.of(FailureKind.ERROR, "It was stopped while tests were running, as by Ctrl-C."));
        return new RunEvent.FaultRaised(number, NAME, failure);
    }

    /** Told to stop, a fork ends from the thread that heard it, in a race with the one that ran the tests. */
    static boolean isAskedOnlyBy(Thread thread) {
        return Thread.getAllStackTraces().entrySet().stream()
                .filter(each -> Arrays.stream(each.getValue()).anyMatch(EarlyExit::leadsToExit))
                .map(Map.Entry::getKey)
                .toList()
                .equals(List.of(thread));
    }

    private static boolean leadsToExit(StackTraceElement frame) {
        return frame.getClassName().equals("java.lang.Shutdown")
                || (frame.getClassName().endsWith(".ForkedBooter")
                        && frame.getMethodName().equals("exit1"));
    }

    /** A build waits for its JVMs. One that is gone already has handed out only some of its tests. */
    static @Nullable RunEvent ifBuildDied(long number, Launch launch) {
        ProcessRef build = launch.lane().build();
        return build == null || ProcessHandle.of(build.pid()).isPresent()
                ? null
                : new RunEvent.FaultRaised(
                        number, NAME, Failure.of(FailureKind.ERROR, "The build that started it was killed."));
    }

    private static Failure calledFrom(StackTraceElement[] stack) {
        String message = "System.exit was called while tests were running.";
        StackTraceElement[] call =
                Arrays.stream(stack).dropWhile(frame -> !isExit(frame)).toArray(StackTraceElement[]::new);
        return new Failure(
                FailureKind.ERROR, message, null, null, null, null, null, null, Failures.stack(message, call));
    }

    private static boolean isExit(StackTraceElement frame) {
        return frame.getClassName().equals("java.lang.Runtime")
                && frame.getMethodName().equals("exit");
    }
}
