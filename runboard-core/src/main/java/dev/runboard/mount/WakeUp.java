package dev.runboard.mount;

import dev.runboard.board.HostParts;
import dev.runboard.plans.PlanStore;
import dev.runboard.queue.OwnLine;
import dev.runboard.settings.Settings;
import dev.runboard.store.files.DataFolder;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import java.time.Duration;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Starts the board for work that goes on with nobody opening the console: waiting runs, schedules and plans. That work lies in
 * the data folder, which in a rolling restart the old instance still holds. A board in a database always starts, since
 * the other replicas count on it, and keeps trying until it has.
 */
final class WakeUp {
    private static final long BETWEEN_LOOKS_MILLIS = 500;
    private static final long LONGEST_PAUSE_MILLIS = 4_000;
    private static final long TIME_TO_END_MILLIS = 500;

    /** How long requests are turned away for it. An instance that holds the folder longer is not stopping. */
    private static final Duration HAND_OVER = Duration.ofMinutes(1);

    private final Settings settings;
    private final HostParts host;
    private final Predicate<String> alreadyLogged;
    private final Runnable startBoard;
    private volatile boolean hostReady;
    private volatile @Nullable Thread thread;
    private @Nullable Long handOverUntil;
    private boolean over;

    WakeUp(Settings settings, HostParts host, Predicate<String> alreadyLogged, Runnable startBoard) {
        this.settings = settings;
        this.host = host;
        this.alreadyLogged = alreadyLogged;
        this.startBoard = startBoard;
    }

    void hostReady() {
        hostReady = true;
        if (thread == null && settings.mayOpen() && hasWork()) {
            Thread waking = new Daemons("wake", host.loader()).newThread(this::wake);
            thread = waking;
            waking.start();
        }
    }

    boolean isHostReady() {
        return hostReady;
    }

    /** Runs at every start of every host, so it may do no more than look for a file. */
    private boolean hasWork() {
        return settings.jdbc() != null
                || settings.schedules().enabled()
                || OwnLine.holdsAny(settings.folder())
                || PlanStore.holdsAnyGoing(settings.folder());
    }

    private void wake() {
        try {
            if (settings.jdbc() != null) {
                keepTrying();
            } else if (awaitDataFolder()) {
                startBoard.run();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException e) {
            Notices.LOG.log(System.Logger.Level.WARNING, "Runboard could not take up its work: " + e.getMessage());
        }
    }

    private void keepTrying() throws InterruptedException {
        String told = null;
        for (long pause = BETWEEN_LOOKS_MILLIS; !isOverAfter(0); pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS)) {
            try {
                startBoard.run();
                return;
            } catch (RuntimeException e) {
                String trouble = String.valueOf(e.getMessage());
                if (!trouble.equals(told) && !alreadyLogged.test(trouble) && !isOverAfter(0)) {
                    Notices.LOG.log(System.Logger.Level.WARNING, "Runboard has not started yet: " + trouble);
                }
                told = trouble;
            }
            isOverAfter(pause);
        }
    }

    @SuppressWarnings("WaitNotInLoop") // Waking early only means trying sooner.
    private synchronized boolean isOverAfter(long millis) throws InterruptedException {
        if (!over && millis > 0) {
            wait(millis);
        }
        return over;
    }

    /** False if there is nothing left to wake. */
    private synchronized boolean awaitDataFolder() throws InterruptedException {
        while (!over && DataFolder.isTaken(settings.folder())) {
            wait(BETWEEN_LOOKS_MILLIS);
        }
        return !over && hasWork();
    }

    /**
     * Call it before the board claims its folder. It refuses while the board would settle for a temporary one, and so
     * leave the work behind for as long as the application runs.
     */
    synchronized void requireHandOver() {
        if (settings.jdbc() != null) {
            return;
        }
        if (hasWork() && DataFolder.isTaken(settings.folder())) {
            long now = host.clock().millis();
            if (handOverUntil == null) {
                handOverUntil = now + HAND_OVER.toMillis();
            }
            if (now < handOverUntil) {
                throw new Refusal(
                        Refusal.Kind.UNAVAILABLE,
                        "Another instance of this application still has the data folder, with its queue and schedules."
                                + " Try again: this one takes over when that has stopped, or within a minute settles for a temporary folder.");
            }
        }
        // A look at the folder takes its lock for a moment, which must not be the moment of the claim.
        callOff();
    }

    synchronized void callOff() {
        over = true;
        notifyAll();
    }

    /** So that a container finds no thread left after a redeploy. */
    void awaitEnd() {
        Thread waking = thread;
        try {
            if (waking != null) {
                waking.join(TIME_TO_END_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
