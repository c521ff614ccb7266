package dev.runboard.http.api;

import dev.runboard.access.Person;
import dev.runboard.board.RunningBoard;
import dev.runboard.host.Right;
import dev.runboard.http.Answering;
import dev.runboard.http.HttpProblem;
import dev.runboard.http.Request;
import dev.runboard.http.Response;
import dev.runboard.http.Streams;
import dev.runboard.http.api.Route.Call;
import dev.runboard.settings.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a request's route below {@code api/}, checks its right, and has it answered at its place. */
public final class Api {
    private final Supplier<RunningBoard> board;
    private final List<Route> routes;

    public Api(Settings settings, Supplier<RunningBoard> board, Streams streams) {
        this.board = board;
        routes = Stream.of(
                        new BoardRoutes(settings, streams).all,
                        HistoryRoutes.ALL,
                        new RunRoutes().all,
                        new IntakeRoutes().all,
                        QueueRoutes.ALL,
                        BrowserRoutes.ALL,
                        QueryRoutes.ALL,
                        new RunnerRoutes().all,
                        BuildRoutes.ALL,
                        TrendRoutes.ALL,
                        CompareRoutes.ALL,
                        ScheduleRoutes.ALL,
                        PlanRoutes.ALL,
                        ModelRoutes.ALL,
                        ReviewRoutes.ALL,
                        PublishRoutes.ALL)
                .flatMap(List::stream)
                .toList();
    }

    public List<Route> routes() {
        return routes;
    }

    /** Answers a request that another replica's gate has let through. Never throws. */
    public byte[] answerRelayed(byte[] parcel) {
        return Relaying.pack(Answering.guarded(() -> {
            RelayedRequest request = new RelayedRequest(parcel);
            return answer(
                    request, request.path().substring("/api/".length()), request.head.rights(), request.head.person());
        }));
    }

    /** The path is what follows {@code api/}. */
    public Response answer(Request request, String path, Set<Right> rights, @Nullable Person person)
            throws IOException {
        String method = request.method().equals("HEAD") ? "GET" : request.method();
        List<String> otherMethods = new ArrayList<>();
        for (Route route : routes) {
            Call call = route.match(request, path, rights, person, board);
            if (call != null && !route.method().equals(method)) {
                otherMethods.add(route.method());
            } else if (call != null) {
                if (!rights.contains(route.right())) {
                    throw HttpProblem.lacks(route.right());
                }
                return answer(route, call);
            }
        }
        if (otherMethods.isEmpty()) {
            throw new HttpProblem(
                    404, "There is no route api/" + path + ". Runboard's docs/http-api.md lists the routes.");
        }
        String allowed = String.join(", ", otherMethods);
        return new HttpProblem(405, "api/" + path + " takes " + allowed + ", not " + method + ".")
                .response()
                .with("Allow", allowed);
    }

    private static Response answer(Route route, Call call) throws IOException {
        // The session is answered even where there is no store to open.
        if (route.template().equals("session")) {
            return route.handler().answer(call);
        }
        if (!catchesUpByItself(route, call)) {
            call.board().catchUp();
        }
        // A request that has been relayed is at its place, and is never passed on.
        return call.request() instanceof RelayedRequest ? Relaying.here(route, call) : Relaying.answer(route, call);
    }

    /** An append finds out whether its log has moved, and only a queued run's batches may have to be relayed. */
    private static boolean catchesUpByItself(Route route, Call call) {
        return route.method().equals("POST")
                && route.template().equals("runs/{id}/events")
                && call.board()
                        .runs()
                        .find(call.id())
                        .filter(run -> !run.wasQueued())
                        .isPresent();
    }
}
