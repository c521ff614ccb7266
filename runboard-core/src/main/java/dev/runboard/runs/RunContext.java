package dev.runboard.runs;

import dev.runboard.masking.Masking;
import dev.runboard.store.RunStore;
import dev.runboard.trouble.Notices;
import java.time.Clock;

/** What every run of one application shares. {@code changed} is called under a run's lock, and must return at once. */
record RunContext(
        RunStore store,
        RunIndex index,
        OutlineWriter outlines,
        Masking masking,
        Notices notices,
        Clock clock,
        Runnable changed) {}
