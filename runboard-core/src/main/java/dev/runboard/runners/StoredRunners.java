package dev.runboard.runners;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Required;
import dev.runboard.store.JsonDocuments;
import dev.runboard.store.Store;
import dev.runboard.trouble.Notices;
import dev.runboard.wire.RunnerTest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The registrations as they are stored. It alone knows where that is. A failing disk costs only a runner's listing. */
final class StoredRunners {
    /** A runner as the board last knew it. */
    record Known(Profile profile, long lastSeenAt, boolean exited) {
        Known {
            Required.field("profile", profile);
        }
    }

    private record Tests(List<RunnerTest> tests) {
        Tests {
            tests = Required.list("tests", tests);
        }
    }

    private final JsonDocuments runners;

    /** Apart, so that a board's start reads none of them. */
    private final JsonDocuments tests;

    StoredRunners(Store store) {
        runners = new JsonDocuments(store.documents("runners"), 1);
        tests = new JsonDocuments(store.documents("runner-tests"), 1);
    }

    Map<String, Known> load() {
        Map<String, Known> found = new LinkedHashMap<>();
        attempt(() -> runners.names()
                .forEach(id -> attempt(() -> {
                    Known known = runners.read(id, Known.class);
                    if (known != null) {
                        found.put(id, known);
                    }
                })));
        return found;
    }

    List<RunnerTest> testsOf(String id) {
        List<RunnerTest> found = new ArrayList<>();
        attempt(() -> found.addAll(requireNonNullElse(tests.read(id, Tests.class), new Tests(List.of()))
                .tests()));
        return found;
    }

    void save(String id, Known known) {
        attempt(() -> runners.write(id, known));
    }

    void saveTests(String id, List<RunnerTest> registered) {
        attempt(() -> tests.write(id, new Tests(registered)));
    }

    void forget(String id) {
        attempt(() -> runners.delete(id));
        attempt(() -> tests.delete(id));
    }

    private interface Access {
        void run() throws IOException;
    }

    private static void attempt(Access access) {
        try {
            access.run();
        } catch (IOException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "A runner's file was passed over", e);
        }
    }
}
