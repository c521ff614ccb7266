package dev.runboard.history;

import dev.runboard.model.RunSummary;
import dev.runboard.runs.Suite;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A suite's current version in an environment is that of its latest run there which has one. An application's catalog
 * and its build's tests can share a name but not a kind of version, so each has its own.
 */
final class CurrentVersions {
    record Line(Suite suite, @Nullable String environment, boolean catalogued) {
        static Line of(RunSummary run) {
            return new Line(Suite.of(run), run.environment(), run.catalogued());
        }
    }

    private static final class Versions {
        /** By when they ran and not when they came, or importing old results would turn the version back. */
        final TreeMap<RunSummary, String> runs =
                new TreeMap<>(Comparator.comparingLong(RunSummary::openedAt).thenComparing(RunSummary::id));

        final Postings<String> slots = new Postings<>();

        String current() {
            return runs.lastEntry().getValue();
        }
    }

    private final Map<Line, Versions> lines = new HashMap<>();
    private final BitSet withNone = new BitSet();

    void add(RunSummary run, int slot) {
        String version = Version.of(run);
        if (version == null) {
            withNone.set(slot);
            return;
        }
        Versions versions = lines.computeIfAbsent(Line.of(run), line -> new Versions());
        versions.runs.put(run, version);
        versions.slots.add(version, slot);
    }

    void remove(RunSummary run, int slot) {
        withNone.clear(slot);
        Versions versions = lines.get(Line.of(run));
        String version = versions == null ? null : versions.runs.remove(run);
        if (versions != null && version != null) {
            versions.slots.remove(version, slot);
            if (versions.runs.isEmpty()) {
                lines.remove(Line.of(run));
            }
        }
    }

    /** The runs of a current version, and those of none. */
    BitSet notOutdated() {
        BitSet found = (BitSet) withNone.clone();
        lines.values().forEach(versions -> versions.slots.addTo(found, versions.current()));
        return found;
    }
}
