package dev.runboard.runs;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.reducer.RunReducer;
import dev.runboard.store.StoreFault;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.Appended;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.function.Supplier;

/**
 * Decides what a run's log gets, under the lock that orders this replica's writes. When another replica has appended
 * first, it catches up and decides again.
 */
final class RunWriter {
    private static final long CONTEST_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final Run run;
    private final RunContext context;
    private final Intake intake;
    private final RunReducer state;
    private final RunMasker masker;
    private final Lock lock;
    private final Vigil vigil;

    RunWriter(Run run, RunContext context, Intake intake, RunReducer state, RunMasker masker, Lock lock) {
        this.run = run;
        this.context = context;
        this.intake = intake;
        this.state = state;
        this.masker = masker;
        this.lock = lock;
        vigil = new Vigil(context.shared() ? now() : 0);
    }

    void load() throws IOException {
        intake.load(context.shared() ? this::overhear : event -> {});
    }

    private void overhear(Envelope event) {
        if (!event.publisher().equals(Run.BOARD)) {
            vigil.heard(List.of(event), now());
        }
    }

    /** Meanwhile this replica neither writes the run nor catches up with it. */
    <T> T exclusively(Supplier<T> work) {
        lock.lock();
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }

    long reached() {
        return intake.reached();
    }

    /** Stores all of the offers that are new, or none, and returns those. {@code decide} may read the state. */
    List<Offer> append(Supplier<List<Offer>> decide) {
        return exclusively(() -> {
            long began = System.nanoTime();
            do {
                Optional<List<Offer>> taken = intake.take(decide.get());
                if (taken.isPresent()) {
                    return taken.get();
                }
                if (!catchUp()) {
                    throw Runs.unknown(run.id());
                }
            } while (System.nanoTime() - began < CONTEST_NANOS);
            throw new Refusal(Kind.BUSY, "Other replicas keep writing run " + run.id() + " first. Send again.");
        });
    }

    /** Takes in what others have appended. False if there was nothing. */
    boolean catchUp() {
        return exclusively(() -> intake.readOn(this::overhear));
    }

    void record(List<Offer> first, List<RunEvent> events) {
        append(() -> {
            List<Offer> offers = new ArrayList<>(BoardEvents.isOverForGood(state) ? List.of() : first);
            offers.addAll(ofTheBoard(events));
            return offers;
        });
    }

    private List<Offer> ofTheBoard(List<RunEvent> events) {
        List<Offer> offers = new ArrayList<>(events.size());
        long number = state.lastNumberOf(Run.BOARD);
        for (RunEvent event : events) {
            if (BoardEvents.isNews(event, state)) {
                offers.add(masker.offer(Run.BOARD, ++number, now(), event));
            }
        }
        return offers;
    }

    /** Takes a batch from outside. */
    Appended receive(Batch batch) {
        List<Envelope> events = batch.events();
        if (events.isEmpty()) {
            heardFromAll();
        } else {
            vigil.heard(events, now());
        }
        return exclusively(() -> {
            List<Offer> news = new ArrayList<>(events.size());
            for (int i = 0; i < events.size(); i++) {
                Envelope sent = events.get(i);
                if (sent.n() > state.lastNumberOf(sent.publisher())) {
                    news.add(masker.offer(sent.publisher(), sent.n(), sent.at(), sent.event(), batch.jsonOf(i)));
                }
            }
            if (news.isEmpty() && context.shared()) {
                // No append will tell whether the run was orphaned elsewhere, or tell the coordinator of this batch.
                catchUp();
                sayHeard();
            }
            List<Offer> taken = append(() -> {
                List<Offer> offers = ofTheBoard(BoardEvents.revivalsFor(news, state));
                offers.addAll(news);
                return offers;
            });
            int accepted = (int) taken.stream()
                    .filter(offer -> !offer.publisher().equals(Run.BOARD))
                    .count();
            return new Appended(accepted, state.cursor());
        });
    }

    private void sayHeard() {
        try {
            if (!BoardEvents.isOverForGood(state)) {
                context.store().heard(run.id());
            }
        } catch (IOException e) {
            throw Refusal.ofOutage("The batch cannot be taken: " + StoreFault.explain(e));
        }
    }

    void heardFromAll() {
        vigil.heardFromAll(now());
    }

    /** Gives up on lost lanes, and ends a run from elsewhere whose build is over or silent. It passes over a busy one. */
    void tend(Duration patience, long listeningSince, long now) {
        if (!lock.tryLock()) {
            return;
        }
        try {
            List<Offer> written;
            do {
                written = append(() -> ofTheBoard(verdict(patience, listeningSince, now)));
            } while (!written.isEmpty());
        } finally {
            lock.unlock();
        }
    }

    private List<RunEvent> verdict(Duration patience, long listeningSince, long now) {
        if (!state.live() || state.summary().wasQueued()) {
            return List.of();
        }
        return vigil.judge(state.workers(), state.joint(), patience, listeningSince, now).stream()
                .toList();
    }

    /** Lists the run as it stands. */
    void list(boolean ejected) {
        intake.list(ejected);
    }

    /** For a run whose log was stored by other means, or whose summary is missing. */
    void file() {
        exclusively(() -> {
            intake.list(context.index().isEjected(run.id()));
            if (!state.live()) {
                Filing.store(run, context);
            }
            return true;
        });
    }

    /** It passes over a run that is being written. */
    void release() throws IOException {
        if (lock.tryLock()) {
            try {
                intake.release();
            } finally {
                lock.unlock();
            }
        }
    }

    private long now() {
        return context.clock().millis();
    }
}
