package dev.runboard.queue;

import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Where the line is kept: in this process and its data folder, or in a database that replicas share. */
public abstract sealed class StoredLine permits OwnLine, SharedLine {
    StoredLine() {}

    /** The runs that were waiting when the application last stopped, where there is only one of it. */
    public abstract Set<String> ids();

    /** Whether other replicas may hold places. */
    abstract boolean shared();

    /** The places as last seen, with every edit that this replica has made. It never waits. */
    abstract List<Place> latest();

    /**
     * Changes the line as it now is, in one step for all replicas, or refuses. The change must only compute: it may take
     * no lock and use no store. After a refusal it may have been stored all the same.
     */
    abstract <T> T edit(Function<Line, T> change);

    /** What it takes to bring the run back. Refuses if the store is away. */
    abstract Comeback comebackOf(String run);

    /** Brings {@link #latest} up to date, or refuses. */
    void refresh() {}

    /** Whether this replica is cut off from the others. */
    boolean isAway() {
        return false;
    }

    /** The listener hears of other replicas' edits, and must return at once. */
    void onChange(Runnable listener) {}

    void close() {}

    static Comeback unreadable() {
        return Comeback.never("Its place in the queue could not be read.");
    }
}
