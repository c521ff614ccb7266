package dev.runboard.runs;

import static java.util.Objects.requireNonNull;

import dev.runboard.model.Publication;
import dev.runboard.model.PublicationState;
import dev.runboard.model.Required;
import dev.runboard.model.Review;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.Decided.Published;
import dev.runboard.runs.Decided.Reviewed;
import dev.runboard.store.BadDocument;
import dev.runboard.store.JsonDocuments;
import dev.runboard.store.Store;
import dev.runboard.store.StoreFault;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Stores reviews and publications, and puts them in the index. Each is written under the run's lock,
 * so age cannot delete it meanwhile, and of two people only one can follow a given revision.
 */
public final class Decisions {
    private static final int FORMAT = 1;

    private record Reviews(List<Reviewed> reviews) {
        Reviews {
            Required.field("reviews", reviews);
            reviews = Required.list("reviews", reviews);
        }
    }

    private final JsonDocuments reviews;
    private final JsonDocuments publications;
    private final RunIndex index;
    private final LoadedRuns loaded;
    private final Notices notices;

    /** By run, how its publication ended, for as long as the store still says that it is pending. */
    private final Map<String, Published> unstored = new ConcurrentHashMap<>();

    Decisions(Store store, RunIndex index, LoadedRuns loaded, Notices notices) throws IOException {
        this.reviews = new JsonDocuments(store.runDocuments("reviews"), FORMAT);
        this.publications = new JsonDocuments(store.runDocuments("publications"), FORMAT);
        this.index = index;
        this.loaded = loaded;
        this.notices = notices;
        JsonDocuments allReviews = reviews.snapshot();
        JsonDocuments allPublications = publications.snapshot();
        Set<String> ids = new HashSet<>(allReviews.names());
        ids.addAll(allPublications.names());
        ids.forEach(id -> index.decide(id, stored(allReviews, allPublications, id)));
    }

    /** For what another replica may have decided. Call it under the run's lock. */
    void readAgain(String id) {
        index.decide(id, stored(reviews, publications, id));
    }

    private Decided stored(JsonDocuments ofReviews, JsonDocuments ofPublications, String id) {
        Decided withReview = restore(Decided.NOTHING, known -> {
            List<Reviewed> all = readReviews(ofReviews, id);
            return all.isEmpty() ? known : known.with(all.get(all.size() - 1));
        });
        return restore(withReview, known -> {
            Published stored = publicationOf(ofPublications, id);
            return stored == null ? known : known.with(stored);
        });
    }

    private static Decided restore(Decided known, UnaryOperator<Decided> reading) {
        try {
            return reading.apply(known);
        } catch (Refusal reported) {
            if (reported.isOutage()) {
                throw reported;
            }
            return known.asUnreadable();
        }
    }

    /** While {@code change} is at work, this replica neither deletes the run nor lists it anew. */
    private RunSummary decide(String id, BiFunction<RunSummary, Decided, Decided> change) {
        Lock lock = loaded.lockOf(index.listed(id).id());
        lock.lock();
        try {
            index.decide(id, change.apply(index.listed(id), index.decided(id)));
            return index.listed(id);
        } finally {
            lock.unlock();
        }
    }

    /** Every review of the run, the oldest first. */
    public List<Review> reviewsOf(RunSummary run) {
        return readReviews(reviews, run.id()).stream().map(Reviewed::review).toList();
    }

    /**
     * Adds a review, and returns the run with it.
     *
     * @param next is given the run and its reviews so far, and may refuse; it must take no run's lock
     */
    public RunSummary review(String id, BiFunction<RunSummary, List<Review>, Review> next) {
        return decide(id, (run, known) -> {
            List<Reviewed> all = new ArrayList<>(readReviews(reviews, id));
            Reviewed added = new Reviewed(
                    next.apply(run, all.stream().map(Reviewed::review).toList()), Ending.of(run));
            all.add(added);
            write(reviews, id, new Reviews(all), "review");
            return known.with(added);
        });
    }

    /**
     * Replaces the run's publication, and returns the run with it.
     *
     * @param next is given the run with its standing, and may refuse, or return null to change nothing; it must take
     *     no run's lock
     */
    public RunSummary publication(String id, Function<RunSummary, @Nullable Publication> next) {
        return decide(id, (run, known) -> {
            Publication publication = next.apply(run);
            if (publication == null) {
                return known;
            }
            Published before = publicationOf(publications, id);
            Published latest = new Published(publication, Ending.of(run), before != null && before.ever());
            store(id, latest);
            return known.with(latest);
        });
    }

    /**
     * Records how a pending publication ended, and returns the run as it now stands. The outcome speaks only of the
     * ending that was accepted, and is listed even if it cannot be stored yet.
     */
    public RunSummary settle(RunSummary accepted, Publication outcome) {
        return decide(accepted.id(), (run, known) -> {
            Published before = requireNonNull(known.publication());
            Published latest = new Published(
                    before.of().equals(Ending.of(accepted)) ? outcome : before.publication(),
                    before.of(),
                    before.ever() || outcome.state() == PublicationState.PUBLISHED);
            try {
                store(run.id(), latest);
            } catch (Refusal e) {
                unstored.put(run.id(), latest);
                Notices.LOG.log(System.Logger.Level.WARNING, e.getMessage());
            }
            return known.with(latest);
        });
    }

    /** Tries again with the outcomes that the store did not take. */
    void storeOutcomes() {
        try {
            unstored.keySet()
                    .forEach(id -> decide(id, (run, known) -> {
                        Optional.ofNullable(unstored.get(id)).ifPresent(outcome -> store(id, outcome));
                        return known;
                    }));
        } catch (Refusal e) {
            Notices.LOG.log(System.Logger.Level.TRACE, "A publication's outcome waits for the store", e);
        }
    }

    /** Another coordinator settles what it finds pending. */
    void abandonOutcomes() {
        unstored.clear();
    }

    private void store(String id, Published latest) {
        write(publications, id, latest, "publication");
        unstored.remove(id);
    }

    private @Nullable Published publicationOf(JsonDocuments from, String id) {
        Published outcome = unstored.get(id);
        return outcome != null ? outcome : read(from, id, Published.class);
    }

    public List<RunSummary> pendingPublications() {
        return index.withDecisions().stream()
                .filter(run -> run.standing() != null
                        && run.standing().publication() != null
                        && run.standing().publication().state() == PublicationState.PENDING)
                .toList();
    }

    /** False if the run came back to life between the two. */
    public static boolean sameEnding(RunSummary earlier, RunSummary later) {
        return Ending.of(earlier).equals(Ending.of(later));
    }

    /** For a run that age has deleted, of which there can be only a failed publication. */
    void forget(String id) throws IOException {
        unstored.remove(id);
        publications.delete(id);
    }

    private List<Reviewed> readReviews(JsonDocuments from, String id) {
        Reviews stored = read(from, id, Reviews.class);
        return stored == null ? List.of() : stored.reviews();
    }

    private <T> @Nullable T read(JsonDocuments folder, String id, Class<T> type) {
        String where = folder.where(id);
        try {
            T stored = folder.read(id, type);
            notices.clear("damaged " + where);
            return stored;
        } catch (BadDocument e) {
            String trouble = "Run " + id + " is kept, as " + where + " " + e.getMessage()
                    + ". It is left as it is: mend it or move it away.";
            notices.raise("damaged " + where, trouble);
            throw new Refusal(Kind.UNAVAILABLE, trouble);
        } catch (IOException e) {
            throw Refusal.ofOutage(
                    "What was decided about run " + id + " cannot be read: " + StoreFault.explainReading(e));
        }
    }

    private static void write(JsonDocuments folder, String id, Record document, String what) {
        try {
            folder.write(id, document);
        } catch (IOException e) {
            throw new Refusal(
                    Kind.UNAVAILABLE, "The " + what + " of run " + id + " was not stored: " + StoreFault.explain(e));
        }
    }
}
