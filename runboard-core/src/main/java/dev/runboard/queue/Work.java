package dev.runboard.queue;

import dev.runboard.engine.BrowserDesk;
import dev.runboard.engine.Execution;
import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent.RunOpened;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a run will do, as the catalog resolved it.
 *
 * @param prepare declares the tests to the run's sink
 * @param desk where a page collects the run's browser scenarios, if one will
 */
public record Work(
        RunOpened opening,
        Function<EventSink, Execution> prepare,
        @Nullable BrowserDesk desk,
        int workers) {}
