package dev.runboard.runners;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Required;
import dev.runboard.store.BadDocument;
import dev.runboard.store.JsonDocuments;
import dev.runboard.store.Store;
import dev.runboard.store.StoreFault;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.RunnerTest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The registrations as they are stored. It alone knows where that is. A failing store costs only a runner's listing. */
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

    private final Notices notices;

    StoredRunners(Store store, Notices notices) {
        this.notices = notices;
        runners = new JsonDocuments(store.documents("runners"), 1);
        tests = new JsonDocuments(store.documents("runner-tests"), 1);
    }

    Map<String, Known> load() {
        Map<String, Known> found = new LinkedHashMap<>();
        try {
            JsonDocuments all = runners.snapshot();
            for (String id : all.names()) {
                attempt(() -> Optional.ofNullable(read(all, id, Known.class)).ifPresent(known -> found.put(id, known)));
            }
        } catch (IOException e) {
            if (StoreFault.isWorded(e)) {
                throw new Refusal(Refusal.Kind.UNAVAILABLE, "The runners cannot be read: " + e.getMessage());
            }
            Notices.LOG.log(System.Logger.Level.DEBUG, "The stored runners were passed over", e);
        }
        return found;
    }

    List<RunnerTest> testsOf(String id) {
        List<RunnerTest> found = new ArrayList<>();
        attempt(() -> found.addAll(requireNonNullElse(read(tests, id, Tests.class), new Tests(List.of()))
                .tests()));
        return found;
    }

    private <T> @Nullable T read(JsonDocuments documents, String id, Class<T> type) throws IOException {
        try {
            return documents.read(id, type);
        } catch (BadDocument e) {
            notices.raise(
                    documents.where(id),
                    "What runner " + id + " last registered is left out, as " + documents.where(id) + " "
                            + e.getMessage() + ". Start that runner again, or delete it.");
            return null;
        }
    }

    void save(String id, Known known) {
        replace(runners, id, () -> runners.write(id, known));
    }

    void saveTests(String id, List<RunnerTest> registered) {
        replace(tests, id, () -> tests.write(id, new Tests(registered)));
    }

    void forget(String id) {
        replace(runners, id, () -> runners.delete(id));
        replace(tests, id, () -> tests.delete(id));
    }

    private void replace(JsonDocuments documents, String id, Access change) {
        attempt(() -> {
            change.run();
            notices.clear(documents.where(id));
        });
    }

    private interface Access {
        void run() throws IOException;
    }

    private static void attempt(Access access) {
        try {
            access.run();
        } catch (IOException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "A stored runner was passed over", e);
        }
    }
}
