package dev.runboard.store;

import java.io.IOException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The logs of a board's runs, and what belongs to each. What is derived from a log is stored with the {@code end} that
 * it was made at, and is not taken, or no longer given out, once the log has grown.
 */
public interface RunStore {
    /** Runs in the order of their last changes, and the revision to ask from next. */
    record Changed(long revision, List<StoredRun> runs) {}

    /** Those of the wanted parts that exist, and the log as it is now. Its end is before its size if its last line is torn. */
    record OutlineParts(long logEnd, long logSize, Map<String, byte[]> parts) {
        boolean logEndsAt(long end) {
            return end == logEnd || end == logSize;
        }
    }

    /** Whether other replicas write to it too. */
    boolean isShared();

    /** Every run. */
    Changed list() throws IOException;

    /**
     * Each run that was appended to, heard from, filed, ejected, written about or deleted since, by any replica, as it is
     * now. A store that is not shared has nothing to tell.
     */
    Changed changesSince(long revision) throws IOException;

    /** The listener is called soon after there are such changes, and must return at once. */
    void onChange(Runnable listener);

    /** Tells the other replicas that the run's publisher is there, though it has sent no event. */
    void heard(String id) throws IOException;

    /** Nothing is read or created yet. */
    LogBytes log(String id);

    AttachedFiles attachments(String id);

    /** False if the log no longer ends there. */
    boolean saveSummary(String id, long end, byte[] summary) throws IOException;

    void saveContents(String id, long end, byte[] contents) throws IOException;

    Optional<byte[]> contents(String id) throws IOException;

    /** Replaces all parts at once. */
    void saveOutline(String id, long end, Map<String, byte[]> parts) throws IOException;

    OutlineParts outline(String id, List<String> parts) throws IOException;

    /** False if the log no longer ends there. A run that is ejected already keeps its time. */
    boolean markEjected(String id, long end, Instant at) throws IOException;

    List<String> ejectedBefore(Instant limit) throws IOException;

    /** Deletes all of those runs that are still ejected, and returns them. Of replicas, only the coordinator may. */
    Set<String> delete(Collection<String> ids) throws IOException;

    /** For an id that no run has. */
    Draft draft(String id) throws IOException;

    /** Deletes the drafts that nobody is working on any more, as after a crash. */
    void deleteDrafts() throws IOException;
}
