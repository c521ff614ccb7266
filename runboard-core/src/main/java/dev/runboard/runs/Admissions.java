package dev.runboard.runs;

import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.Appended;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The runs that a resident runner is executing now. At any other time such a run takes nothing from outside. */
public final class Admissions {
    private final Set<String> open = ConcurrentHashMap.newKeySet();

    Admissions() {}

    public void open(Run run) {
        open.add(run.id());
    }

    /** No event from outside is appended after this returns. */
    public void close(Run run) {
        run.writer().exclusively(() -> open.remove(run.id()));
    }

    /** Only the queue seals such a run, as one of several workers cannot know that it is the last. */
    Appended receive(Run run, Batch batch) {
        return run.writer().exclusively(() -> {
            require(run.id());
            return run.writer().receive(batch.withoutSeal());
        });
    }

    void require(String run) {
        if (!open.contains(run)) {
            throw new Refusal(
                    Kind.CONFLICT, "Run " + run + " takes events only while its runner executes it. Use a new run id.");
        }
    }
}
