package dev.runboard.queue;

import static java.util.Objects.requireNonNull;

import dev.runboard.model.RunSummary;
import dev.runboard.settings.QueueSettings;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.QueueEntry;
import dev.runboard.wire.QueueState;
import dev.runboard.wire.Stopped;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The runs of one environment in the order in which they came, and the rules of who may go. It is not thread-safe. */
final class Line {
    private static final int MOST_WAITING = 100;

    /** Keeps the host safe from runs that take no slot. */
    private static final int MOST_OUTSIDE = 16;

    private final String environment;
    private final QueueSettings settings;
    private final Map<String, Job> jobs = new LinkedHashMap<>();

    Line(String environment, QueueSettings settings) {
        this.environment = environment;
        this.settings = settings;
    }

    void requireRoom(boolean outside) {
        if (outside && count(job -> job.outside && (job.executing() || job.waiting())) >= MOST_OUTSIDE) {
            throw new Refusal(
                    Kind.BUSY,
                    MOST_OUTSIDE + " runs are executing without the queue, which is the most that may. "
                            + (settings.enabled()
                                    ? "Let this one queue, or try later."
                                    : "Try later, or set runboard.queue.enabled=true to have runs wait."));
        }
        if (!outside && count(Job::waiting) >= MOST_WAITING) {
            throw new Refusal(
                    Kind.BUSY,
                    "The queue is full: " + MOST_WAITING + " runs are waiting in the environment \"" + environment
                            + "\". Take some out on the board or with \"runboard queue\", or try later.");
        }
    }

    void add(Job job) {
        jobs.put(job.run.id(), job);
    }

    void remove(Job job) {
        jobs.remove(job.run.id());
    }

    @Nullable
    Job find(String run) {
        return jobs.get(run);
    }

    /** A copy, first come first. */
    List<Job> jobs() {
        return List.copyOf(jobs.values());
    }

    /**
     * The run that begins now, if any. One that waits for its runner is overtaken by all but that runner's other runs.
     * Nothing overtakes one that is held for another reason, unless it needs no slot.
     */
    Optional<Job> next() {
        Set<String> taken = busyRunners();
        boolean blocked = busy() >= settings.concurrency();
        for (Job job : jobs.values()) {
            if (!job.waiting()) {
                continue;
            }
            if (heldByRunner(job, taken) != null) {
                taken.add(job.runner());
            } else if (job.outside || (!blocked && job.heldFor() == null)) {
                return Optional.of(job);
            } else {
                blocked = true;
            }
        }
        return Optional.empty();
    }

    /** Cancels what the stop covers, among those seen if any are given. */
    Stopped stop(Stop stop, @Nullable Collection<String> seen, @Nullable String user) {
        List<String> cancelled = new ArrayList<>();
        List<String> unseen = new ArrayList<>();
        List<String> started = new ArrayList<>();
        for (Job job : jobs().stream().filter(Job::cancellable).toList()) {
            String id = job.run.id();
            boolean covered = stop.covers(job.waiting());
            if (covered && (seen == null || seen.contains(id))) {
                job.cancel(stop.reason(user));
                cancelled.add(id);
            } else if (covered) {
                unseen.add(id);
            } else if (job.executing() && seen != null && seen.contains(id)) {
                started.add(id);
            }
        }
        return new Stopped(cancelled.size(), cancelled, unseen, started);
    }

    private Set<String> busyRunners() {
        return jobs.values().stream()
                .filter(Job::executing)
                .flatMap(job -> Stream.ofNullable(job.runner()))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static @Nullable String heldByRunner(Job job, Set<String> taken) {
        return taken.contains(job.runner()) ? "its runner to finish another run" : job.heldByRunner();
    }

    private int busy() {
        return count(job -> job.executing() && !job.outside);
    }

    private int count(Predicate<Job> which) {
        return (int) jobs.values().stream().filter(which).count();
    }

    QueueState state() {
        int busy = busy();
        Set<String> taken = busyRunners();
        List<QueueEntry> active = new ArrayList<>();
        List<QueueEntry> waiting = new ArrayList<>();
        for (Job job : jobs.values()) {
            if (job.executing()) {
                active.add(entry(job, 0, 0, null));
            } else if (job.waiting()) {
                String held = heldByRunner(job, taken);
                waiting.add(entry(job, waiting.size() + 1, busy + waiting.size(), held == null ? job.heldFor() : held));
            }
        }
        return new QueueState(
                environment, settings.enabled(), settings.concurrency(), busy, MOST_WAITING, active, waiting);
    }

    private static QueueEntry entry(Job job, int position, int behind, @Nullable String heldFor) {
        RunSummary run = job.run.summary();
        return new QueueEntry(
                run.id(),
                run.status(),
                requireNonNull(run.origin()),
                run.knownTests(),
                run.openedAt(),
                run.startedAt(),
                position,
                behind,
                job.outside,
                !job.cancellable(),
                heldFor,
                job.waiting() ? job.comeback.obstacle() : null,
                run.replica());
    }
}
