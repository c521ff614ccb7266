package dev.runboard.board;

import dev.runboard.engine.Debugger;
import dev.runboard.engine.Execution;
import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent.LaneClosed;
import dev.runboard.event.RunEvent.LaneOpened;
import dev.runboard.queue.Task;
import org.jspecify.annotations.Nullable;

/** Executes scenarios of the catalog in this application, with a lane for each worker. */
record ScenarioTask(Execution execution, EventSink sink, int workers) implements Task {
    @Override
    public @Nullable String execute() {
        for (int number = 1; number <= workers; number++) {
            sink.emit(new LaneOpened(workers == 1 ? "server" : "worker " + number));
        }
        execution.run(workers);
        sink.emit(new LaneClosed());
        return null;
    }

    @Override
    public void cancel(String reason) {
        execution.cancel(reason);
    }

    @Override
    public void debugWith(Debugger debugger) {
        execution.debugWith(debugger);
    }
}
