package dev.runboard.cli.watch;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Tells of changes once they have settled. It compares looks at the files, since the system's notifications miss shared
 * and container mounts, and lose a file that is saved by renaming another. It is for one thread.
 */
public final class FileWatch {
    private static final long SHORTEST_PAUSE_MILLIS = 150;
    private static final long LONGEST_PAUSE_MILLIS = 2_000;
    private static final int PAUSE_PER_LOOK = 10;

    private final Supplier<? extends Collection<Path>> roots;
    private Snapshot told;
    private Snapshot seen;
    private long lookMillis;

    /** The roots are files and folders. They are asked for at each look. */
    public FileWatch(Supplier<? extends Collection<Path>> roots) {
        this.roots = roots;
        told = Snapshot.of(roots.get());
        seen = told;
    }

    /** The files that differ from when it last told of any; none while they still differ from the previous look. */
    public Set<Path> look() {
        long began = System.nanoTime();
        Snapshot previous = seen;
        seen = Snapshot.of(roots.get());
        lookMillis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
        return seen.equals(previous) ? tell() : Set.of();
    }

    /** Like {@link #look()}, but it does not wait for changes to settle. */
    public Set<Path> lookNow() {
        seen = Snapshot.of(roots.get());
        return tell();
    }

    private Set<Path> tell() {
        if (seen.equals(told)) {
            return Set.of();
        }
        Set<Path> changed = seen.changedSince(told);
        told = seen;
        return changed;
    }

    /** For roots that have been added: their files are no change, unless they were written since a time. */
    public void takeAsTold(Collection<Path> added, long unlessSince) {
        Map<Path, Snapshot.Stamp> files = new HashMap<>(told.files());
        Snapshot.of(added).files().forEach((file, stamp) -> {
            if (stamp.modified().toMillis() < unlessSince) {
                files.putIfAbsent(file, stamp);
            }
        });
        told = new Snapshot(files);
    }

    /** The files as it last told of them, in words that are the same in any process. */
    public String told() {
        return new TreeMap<>(told.files()).toString();
    }

    /** When the newest of some files was written; 0 if there is none. */
    public static long newestIn(Collection<Path> roots, Predicate<Path> counts) {
        return Snapshot.of(roots).files().entrySet().stream()
                .filter(file -> counts.test(file.getKey()))
                .mapToLong(file -> file.getValue().modified().toMillis())
                .max()
                .orElse(0);
    }

    /** How long to leave between looks, so that a large tree does not keep a core busy. */
    public long pauseMillis() {
        return Math.min(LONGEST_PAUSE_MILLIS, Math.max(SHORTEST_PAUSE_MILLIS, lookMillis * PAUSE_PER_LOOK));
    }
}
