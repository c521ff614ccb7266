package dev.runboard.process;

import dev.runboard.model.ProcessRef;
import java.util.Optional;

/** Goes between a process and its {@link ProcessRef}. It uses the JDK alone. */
public final class Processes {
    /** On Linux each JVM works a start out from the boot time, which moves when the clock is set. */
    private static final long START_TOLERANCE_MILLIS = 2_000;

    private Processes() {}

    /** Empty where the system does not tell when it started. */
    public static Optional<ProcessRef> refOf(ProcessHandle process) {
        return process.info().startInstant().map(start -> new ProcessRef(process.pid(), start.toEpochMilli()));
    }

    /** Empty if it has ended, or was never a process of this machine. */
    public static Optional<ProcessHandle> find(ProcessRef wanted) {
        return ProcessHandle.of(wanted.pid())
                .filter(process -> refOf(process)
                        .filter(found -> Math.abs(found.startedAt() - wanted.startedAt()) <= START_TOLERANCE_MILLIS)
                        .isPresent());
    }
}
