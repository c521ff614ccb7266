package dev.runboard.http;

import dev.runboard.compare.Comparisons;
import dev.runboard.compare.Differences;
import dev.runboard.http.Route.Call;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.Section;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The routes that compare two runs, or a run with those before it. */
final class CompareRoutes {
    private static final int USUAL_ROWS = 50;
    private static final int MOST_ROWS = 1_000;

    private CompareRoutes() {}

    static Response overview(Call call, Comparisons comparisons) {
        Request request = call.request();
        return Response.json(200, comparisons.overview(Input.text(request, "base"), head(request), limit(request)));
    }

    static Response causes(Call call, Comparisons comparisons) {
        Request request = call.request();
        return Response.json(200, differences(request, comparisons).causes(offset(request), limit(request)));
    }

    static Response tests(Call call, Comparisons comparisons) {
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
