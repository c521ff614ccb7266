package dev.runboard.examples.tools.lending;

import io.micronaut.runtime.event.annotation.EventListener;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Counts how often each tool has been lent. */
@Singleton
public final class Wear {
    private final Map<Long, Integer> loans = new ConcurrentHashMap<>();

    @EventListener
    void on(ToolLent lent) {
        loans.merge(lent.tool(), 1, Integer::sum);
    }

    public int loansOf(Tool tool) {
        return loans.getOrDefault(tool.id(), 0);
    }
}
