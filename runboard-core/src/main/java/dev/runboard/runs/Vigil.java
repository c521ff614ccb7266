package dev.runboard.runs;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.LaneLost;
import dev.runboard.event.RunEvent.LaneOpened;
import dev.runboard.event.RunEvent.RunOrphaned;
import dev.runboard.event.RunEvent.RunSettled;
import dev.runboard.model.ProcessRef;
import dev.runboard.process.Processes;
import dev.runboard.reducer.Worker;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Watches the publishers of a run from elsewhere, and says when a lane is lost or the run is over. No fork knows that
 * it is the last, so the end is told from the build's process, or else from quiet. All times are the board's.
 */
final class Vigil {
    private final Map<String, Long> heardFrom = new HashMap<>();
    /** Only a process that was once seen alive is known to be of this machine. */
    private final Map<ProcessRef, Optional<ProcessHandle>> processes = new HashMap<>();

    private long heardAt;
    private long heardFromAllAt;

    /** {@code heardAt} is 0 for a run that nobody can be publishing yet. */
    Vigil(long heardAt) {
        heardFromAll(heardAt);
    }

    /** For an empty batch, which names no publisher. */
    synchronized void heardFromAll(long now) {
        heardAt = now;
        heardFromAllAt = now;
    }

    synchronized void heard(List<Envelope> batch, long now) {
        if (heardAt == 0) {
            heardFromAllAt = now;
        }
        heardAt = now;
        String last = "";
        for (Envelope envelope : batch) {
            if (!envelope.publisher().equals(last)) {
                last = envelope.publisher();
                heardFrom.put(last, now);
            }
            if (envelope.event() instanceof LaneOpened lane) {
                // A short-lived fork may be gone by the next look.
                seen(lane.process());
                seen(lane.build());
            }
        }
    }

    /**
     * The next event that the board should write, if any.
     *
     * @param patience how long silence may last; zero for ever
     * @param listeningSince no silence began earlier
     */
    synchronized Optional<RunEvent> judge(
            List<Worker> workers, boolean joint, Duration patience, long listeningSince, long now) {
        heardAt = Math.max(heardAt, listeningSince);
        heardFromAllAt = Math.max(heardFromAllAt, listeningSince);
        List<Worker> working = workers.stream().filter(Worker::working).toList();
        for (Worker worker : working) {
            if (seen(worker.opened().process())
                    .filter(process -> !process.isAlive())
                    .isPresent()) {
                return Optional.of(new LaneLost(worker.publisher(), "Its process ended without finishing."));
            }
        }
        if (working.isEmpty() && workers.stream().anyMatch(this::knowsItsEnd)) {
            return verdict(workers, joint, now);
        }
        String silence = "Nothing was heard from its publisher for " + patience.toSeconds() + " s.";
        long deadline = patience.isZero() ? Long.MIN_VALUE : now - patience.toMillis();
        if (heardAt < deadline) {
            return Optional.of(new RunOrphaned(silence));
        }
        return working.stream()
                .filter(worker -> Math.max(heardFromAllAt, heardFrom.getOrDefault(worker.publisher(), 0L)) < deadline)
                .findFirst()
                .map(worker -> new LaneLost(worker.publisher(), silence));
    }

    private boolean knowsItsEnd(Worker worker) {
        return worker.opened().lingerSeconds() > 0
                || seen(worker.opened().build()).isPresent();
    }

    private Optional<RunEvent> verdict(List<Worker> workers, boolean joint, long now) {
        long linger = 0;
        for (Worker worker : workers) {
            Optional<ProcessHandle> build = seen(worker.opened().build());
            if (build.filter(ProcessHandle::isAlive).isPresent()) {
                // The quiet that a joint run waits for begins when its builds have ended.
                heardAt = Math.max(heardAt, now);
                return Optional.empty();
            }
            if (joint || build.isEmpty()) {
                linger = Math.max(linger, worker.opened().lingerSeconds());
            }
        }
        if (Math.max(0, now - heardAt) < TimeUnit.SECONDS.toMillis(linger)) {
            return Optional.empty();
        }
        return Optional.of(
                workers.stream().anyMatch(Worker::closed)
                        ? new RunSettled()
                        : new RunOrphaned("Its process ended without finishing."));
    }

    private Optional<ProcessHandle> seen(@Nullable ProcessRef process) {
        return process == null ? Optional.empty() : processes.computeIfAbsent(process, Processes::find);
    }
}
