package dev.runboard.schedule;

import dev.runboard.wire.StartRequest;
import org.jspecify.annotations.Nullable;

/** How a schedule's run gets into the queue. */
@FunctionalInterface
public interface Launch {
    /** Returns the run's id, or refuses. */
    String start(StartRequest request, @Nullable String user);
}
