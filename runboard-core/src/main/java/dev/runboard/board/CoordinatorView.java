package dev.runboard.board;

import dev.runboard.model.Required;
import dev.runboard.wire.BuildEntry;
import dev.runboard.wire.RunnerEntry;
import java.util.List;

/** The coordinator's part of the board's overview. */
record CoordinatorView(
        List<String> notices,
        long models,
        long notified,
        long plans,
        List<RunnerEntry> runners,
        List<BuildEntry> builds) {
    static final CoordinatorView EMPTY = new CoordinatorView(List.of(), 0, 0, 0, List.of(), List.of());

    CoordinatorView {
        notices = Required.list("notices", notices);
        runners = Required.list("runners", runners);
        builds = Required.list("builds", builds);
    }

    Marks marks() {
        return new Marks(runners, builds);
    }
}
