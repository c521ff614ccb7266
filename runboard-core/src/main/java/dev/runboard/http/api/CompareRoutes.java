package dev.runboard.http.api;

import dev.runboard.compare.Comparisons;
import dev.runboard.compare.Differences;
import dev.runboard.host.Right;
import dev.runboard.http.Input;
import dev.runboard.http.Request;
import dev.runboard.http.Response;
import dev.runboard.http.api.Route.Call;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.Section;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The routes that compare two runs, or a run with those before it. */
final class CompareRoutes {
    private static final int USUAL_ROWS = 50;
    private static final int MOST_ROWS = 1_000;

    static final List<Route> ALL = List.of(
            new Route("GET", "compare", Right.VIEW, CompareRoutes::overview),
            new Route("GET", "compare/tests", Right.VIEW, CompareRoutes::tests),
            new Route("GET", "compare/causes", Right.VIEW, CompareRoutes::causes));

    private CompareRoutes() {}

    private static Response overview(Call call) {
        Request request = call.request();
        return Response.json(
                200, call.board().comparisons().overview(Input.text(request, "base"), head(request), limit(request)));
    }

    private static Response causes(Call call) {
        Request request = call.request();
        return Response.json(
                200, differences(request, call.board().comparisons()).causes(offset(request), limit(request)));
    }

    private static Response tests(Call call) {
        Comparisons comparisons = call.board().comparisons();
        Request request = call.request();
        String cause = Input.text(request, "cause");
        Long test = Input.id(request, "test");
        if (test != null) {
            return Response.json(200, differences(request, comparisons).failure(test));
        }
        if (cause != null) {
            return Response.json(
                    200, differences(request, comparisons).withCause(cause, offset(request), limit(request)));
        }
        Section section = section(Input.text(request, "section"));
        return Response.json(200, differences(request, comparisons).section(section, offset(request), limit(request)));
    }

    private static Differences differences(Request request, Comparisons comparisons) {
        return comparisons.between(Input.text(request, "base"), head(request));
    }

    private static String head(Request request) {
        String head = Input.text(request, "head");
        if (head == null) {
            throw Refusal.ofField("head", "The parameter \"head\" is missing. Give the id of a finished run.");
        }
        return head;
    }

    private static Section section(@Nullable String key) {
        return Stream.of(Section.values())
                .filter(section -> section.key().equals(key))
                .findAny()
                .orElseThrow(() -> Refusal.ofField(
                        "section",
                        (key == null ? "The parameter \"section\" is missing." : "There is no section \"" + key + "\".")
                                + Stream.of(Section.values())
                                        .map(Section::key)
                                        .collect(Collectors.joining(", ", " Use ", "."))));
    }

    private static int offset(Request request) {
        return Input.count(request, "offset", 0, Integer.MAX_VALUE);
    }

    private static int limit(Request request) {
        return Input.count(request, "limit", USUAL_ROWS, MOST_ROWS);
    }
}
