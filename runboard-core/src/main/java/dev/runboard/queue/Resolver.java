package dev.runboard.queue;

import dev.runboard.model.Origin;
import dev.runboard.wire.StartRequest;
import java.util.List;

/** Asks today's catalog and allowlist for the work of a run that was queued before a restart. */
@FunctionalInterface
public interface Resolver {
    /** Gives exactly these tests, in this order, or throws a {@link Refusal} that says why not. */
    Work resolve(StartRequest request, List<Comeback.Test> tests, Origin origin);
}
