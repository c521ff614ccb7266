package dev.runboard.queue;

import dev.runboard.engine.BrowserDesk;
import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.runs.Run;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a run will do, as the catalog or a runner's registration resolved it.
 *
 * @param prepare makes the task of a run, and may declare its tests to the sink
 * @param desk where a page collects the run's browser scenarios, if one will
 */
public record Work(
        RunOpened opening,
        BiFunction<Run, EventSink, Task> prepare,
        @Nullable BrowserDesk desk) {}
