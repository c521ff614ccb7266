package dev.runboard.runners;

import dev.runboard.runs.Suite;
import dev.runboard.wire.RunnerEntry;

/** A runner that is connected, with its tests. */
public record ConnectedRunner(RunnerEntry entry, Roster roster) {
    public Suite suite() {
        return Suite.of(entry.checkout(), entry.suite());
    }
}
