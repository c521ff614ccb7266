package dev.runboard.queue;

import dev.runboard.model.Origin;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The way back of a waiting run that another holder left. The queue's lock guards it. */
final class Adoption {
    private enum Stage {
        DUE,
        UNDER_WAY,
        PUT_OFF
    }

    private final Comeback comeback;
    private final @Nullable String formerHolder;
    private Stage stage = Stage.DUE;

    /** @param formerHolder the replica's name; absent after a restart with the file store */
    Adoption(Comeback comeback, @Nullable String formerHolder) {
        this.comeback = comeback;
        this.formerHolder = formerHolder;
    }

    /** True for the one caller that is to resolve it now. */
    boolean claim() {
        boolean due = stage == Stage.DUE;
        if (due) {
            stage = Stage.UNDER_WAY;
        }
        return due;
    }

    /** Calls the host, so not under the queue's lock. */
    Work resolve(Resolver today, Origin origin) {
        return today.resolve(Objects.requireNonNull(comeback.request()), comeback.tests(), origin);
    }

    /** The store was away, or the coordinator not yet ready, so it waits for {@link #tryAgain}. */
    void putOff() {
        stage = Stage.PUT_OFF;
    }

    void tryAgain() {
        if (stage == Stage.PUT_OFF) {
            stage = Stage.DUE;
        }
    }

    /** The reason of its cancel. */
    String failure(String why) {
        String after = formerHolder == null ? "a restart" : "the replica " + formerHolder + " stopped";
        return "Not resumed after " + after + ". " + why;
    }
}
