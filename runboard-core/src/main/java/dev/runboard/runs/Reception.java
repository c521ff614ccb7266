package dev.runboard.runs;

import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.model.RunSummary;
import dev.runboard.store.RunId;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.Appended;
import org.jspecify.annotations.Nullable;

/** Decides which runs take events and files from a publisher outside this process, and hands them over. */
final class Reception {
    private static final int MOST_LIVE = 500;

    private final RunIndex index;
    private final LoadedRuns loaded;
    private final Admissions admissions;
    private final Archive archive;

    Reception(RunIndex index, LoadedRuns loaded, Admissions admissions, Archive archive) {
        this.index = index;
        this.loaded = loaded;
        this.admissions = admissions;
        this.archive = archive;
    }

    /** @param known absent if no replica has a run of that id */
    Appended receive(String id, @Nullable RunSummary known, Batch batch) {
        if (known == null) {
            checkCanOpen(id, batch);
        } else {
            checkFromElsewhere(known);
        }
        if (known != null && known.runner() != null) {
            return admissions.receive(loaded.get(id), batch);
        }
        Appended appended = loaded.get(id).writer().receive(batch);
        archive.evict();
        return appended;
    }

    void checkFromElsewhere(RunSummary run) {
        if (run.runner() != null) {
            admissions.require(run.id());
        }
        if (run.catalogued()) {
            throw new Refusal(
                    Kind.CONFLICT,
                    "Run " + run.id()
                            + " is executed by this application, and takes no events from elsewhere. Use a new run id.");
        }
    }

    private void checkCanOpen(String id, Batch batch) {
        if (!RunId.isValid(id)) {
            throw new Refusal(
                    Kind.INVALID, "\"" + id + "\" cannot be a run id. Use up to 64 letters, digits, \"-\" and \"_\".");
        }
        if (batch.events().isEmpty() || !(batch.events().get(0).event() instanceof RunOpened)) {
            throw new Refusal(
                    Kind.UNKNOWN, "There is no run " + id + ". To open it, begin the batch with a runOpened event.");
        }
        if (index.live().size() >= MOST_LIVE) {
            throw new Refusal(Kind.BUSY, MOST_LIVE + " runs are live already. Send again when one has ended.");
        }
    }
}
