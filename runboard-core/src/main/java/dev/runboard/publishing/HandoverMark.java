package dev.runboard.publishing;

import static java.util.Objects.requireNonNull;

import dev.runboard.model.RunSummary;
import dev.runboard.store.BadDocument;
import dev.runboard.store.JsonDocuments;
import dev.runboard.store.Store;
import dev.runboard.store.StoreFault;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Names the one report that may be with the sink, so that the next coordinator can send those that wait behind it. */
public final class HandoverMark {
    private static final String NAME = "latest";

    /** A run may be asked for again, so the time of the request is part of it. */
    private record Mark(String run, long requestedAt) {
        static Mark of(RunSummary pending) {
            return new Mark(pending.id(), HandoverMark.requestedAt(pending));
        }

        /** Reports go in order, so an earlier one that is still pending has gone, and its outcome was not stored. */
        boolean mayFollow(Mark last) {
            return !equals(last) && requestedAt >= last.requestedAt;
        }
    }

    private final @Nullable JsonDocuments documents;
    private final Predicate<RunSummary> surelyUnsent;

    private HandoverMark(@Nullable JsonDocuments documents, Predicate<RunSummary> surelyUnsent) {
        this.documents = documents;
        this.surelyUnsent = surelyUnsent;
    }

    /** For a board that nobody takes over: whatever was pending when it stopped counts as perhaps sent. */
    public static HandoverMark none() {
        return new HandoverMark(null, run -> false);
    }

    public static HandoverMark in(Store store) throws IOException {
        JsonDocuments documents = new JsonDocuments(store.documents("handover"), 1);
        try {
            Mark last = documents.read(NAME, Mark.class);
            return new HandoverMark(
                    documents, run -> last == null || Mark.of(run).mayFollow(last));
        } catch (BadDocument e) {
            return new HandoverMark(documents, run -> false);
        }
    }

    static long requestedAt(RunSummary pending) {
        return requireNonNull(Outcomes.publicationOf(pending)).at();
    }

    boolean wasSurelyUnsent(RunSummary pending) {
        return surelyUnsent.test(pending);
    }

    /** The write is fenced, so a coordinator that has lost its role sends nothing. */
    void set(RunSummary pending) {
        try {
            if (documents != null) {
                documents.write(NAME, Mark.of(pending));
            }
        } catch (IOException e) {
            throw new Refusal(
                    Refusal.Kind.UNAVAILABLE,
                    "The report was not sent. " + StoreFault.explain(e) + " Publish it again.");
        }
    }
}
