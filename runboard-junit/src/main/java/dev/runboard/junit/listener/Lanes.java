package dev.runboard.junit.listener;

import dev.runboard.junit.launch.PublisherSettings;
import dev.runboard.junit.launch.Starter;
import dev.runboard.junit.launch.Surroundings;
import dev.runboard.junit.publishing.Complaints;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides which lane a plan belongs to. Under Surefire all plans of a JVM are one lane; elsewhere each is its own. A
 * plan that a test executes is no part of that test's run, and is published only if it has settings of its own.
 */
final class Lanes {
    static final Lanes OF_THIS_JVM =
            new Lanes(Complaints.toStandardError(), () -> Starter.of(new Throwable().getStackTrace()));

    /** One plan's use of a lane, if it has one. */
    record Turn(@Nullable Lane lane, boolean outermost) {}

    final Complaints complaints;
    private final Supplier<Starter> starter;
    private @Nullable PublisherSettings running;
    private @Nullable Lane latest;

    Lanes(Complaints complaints, Supplier<Starter> starter) {
        this.complaints = complaints;
        this.starter = starter;
    }

    /** Gives every plan to one lane. */
    static Lanes of(Lane only, Complaints complaints) {
        Lanes lanes = new Lanes(complaints, () -> Starter.RUNNER);
        lanes.latest = only;
        return lanes;
    }

    synchronized Turn begin(PublisherSettings settings) {
        if (running != null) {
            return new Turn(settings.equals(running) ? null : open(settings, Starter.OTHER), false);
        }
        running = settings;
        if (latest == null || !latest.resume()) {
            latest = open(settings, starter.get());
        }
        return new Turn(latest, true);
    }

    private @Nullable Lane open(PublisherSettings settings, Starter by) {
        if (!settings.enabled() || by == Starter.MUTATION_TESTING || by == Starter.RUNNER) {
            return null;
        }
        if (!settings.faults().isEmpty()) {
            complaints.tell("This run is not published: " + String.join(" ", settings.faults()));
            return null;
        }
        return Lane.open(settings, Surroundings.now(by, SelectionListener.selected()), complaints);
    }

    void end(Turn turn) {
        if (turn.outermost()) {
            synchronized (this) {
                running = null;
            }
        }
        if (turn.lane() != null) {
            turn.lane().pause();
        }
    }
}
