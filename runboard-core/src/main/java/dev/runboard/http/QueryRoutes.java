package dev.runboard.http;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.http.Route.Call;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.Runs;
import dev.runboard.triage.FailingTests;
import dev.runboard.triage.FailureReports;
import dev.runboard.triage.FlakyLedger;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The routes that pick from the stored runs and their tests, so that a caller need not fetch them all. */
final class QueryRoutes {
    private static final int MOST_RUNS = 500;
    private static final int MOST_TESTS = 100_000;

    private QueryRoutes() {}

    static Response runs(Request request, Runs runs) {
        String query = requireNonNullElse(Input.text(request, "q"), "");
        Predicate<RunSummary> wanted = hasStatus(Input.text(request, "status"));
        String suite = Input.text(request, "suite");
        return Response.json(
                200,
                runs.search(
                        query,
                        suite == null ? wanted : wanted.and(run -> run.suite().equals(suite)),
                        number(request, "offset", 0, Integer.MAX_VALUE),
                        number(request, "limit", 50, MOST_RUNS)));
    }

    static Response failures(Call call, Runs runs) {
        int offset = number(call.request(), "offset", 0, Integer.MAX_VALUE);
        int limit = number(call.request(), "limit", 100, MOST_TESTS);
        return Response.json(200, FailingTests.of(runs.view(call.id()), offset, limit));
    }

    static Response failure(Call call, Runs runs) {
        return Response.json(200, FailureReports.of(runs.view(call.id()), Input.text(call.request(), "test")));
    }

    static Response flaky(Request request, Runs runs) {
        String suite = Input.text(request, "suite");
        if (suite != null
                && runs.search("", run -> run.suite().equals(suite), 0, 0).total() == 0) {
            throw new Refusal(
                    Kind.UNKNOWN, "No stored run is of the suite \"" + suite + "\". The list of runs has the names.");
        }
        return Response.json(
                200,
                FlakyLedger.of(
                        runs,
                        suite,
                        number(request, "runs", 50, MOST_RUNS),
                        number(request, "limit", 100, MOST_TESTS)));
    }

    private static Predicate<RunSummary> hasStatus(@Nullable String wanted) {
        if (wanted == null) {
            return run -> true;
        }
        if (wanted.equals("live")) {
            return RunSummary::live;
        }
        List<String> names = Stream.of(RunStatus.values())
                .map(status -> status.name().toLowerCase(Locale.ROOT))
                .toList();
        if (!names.contains(wanted)) {
            throw new Refusal(
                    Kind.INVALID, "There is no status \"" + wanted + "\". Use live, " + String.join(", ", names) + ".");
        }
        RunStatus status = RunStatus.valueOf(wanted.toUpperCase(Locale.ROOT));
        return run -> run.status() == status;
    }

    private static int number(Request request, String name, int otherwise, int most) {
        Long given = Input.number(request, name, most);
        return given == null ? otherwise : given.intValue();
    }
}
