package dev.runboard.http;

import dev.runboard.access.Person;
import dev.runboard.access.Right;
import dev.runboard.board.RunningBoard;
import dev.runboard.engine.BrowserDesk;
import dev.runboard.http.Route.Call;
import dev.runboard.plans.Control;
import dev.runboard.queue.Stop;
import dev.runboard.runs.RunView;
import dev.runboard.runs.Runs;
import dev.runboard.settings.Settings;
import dev.runboard.wire.BoardLink;
import dev.runboard.wire.BrowserReport;
import dev.runboard.wire.Presence;
import dev.runboard.wire.Session;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The routes below {@code api/}, each with the right that it needs. */
final class Api {

    private final Settings settings;
    private final Supplier<RunningBoard> board;
    private final Streams streams;
    private final RecordingRoute recordings = new RecordingRoute();
    private final ScheduleRoutes schedules = new ScheduleRoutes(this::board);
    private final PlanRoutes plans = new PlanRoutes(this::board);
    private final RunnerRoutes runners = new RunnerRoutes(this::board);
    private final ImportRoute imports = new ImportRoute();

    final List<Route> routes = List.of(
            new Route("GET", "session", Right.VIEW, this::session),
            new Route("GET", "board", Right.VIEW, call -> Response.json(200, board().overview())),
            new Route(
                    "GET",
                    "catalog",
                    Right.VIEW,
                    call -> Response.json(200, board().catalog().listing())),
            new Route("GET", "collection-runs", Right.VIEW, call -> CollectionRoute.runs(board().runs())),
            new Route("GET", "stream", Right.VIEW, this::stream),
            new Route("GET", "ready", Right.VIEW, this::ready),
            new Route(
                    "GET",
                    "replicas",
                    Right.VIEW,
                    call -> Response.json(200, board().whereabouts().list())),
            new Route("GET", "flaky", Right.VIEW, call -> TrendRoutes.flaky(call.request(), board().trends())),
            new Route("GET", "test-history", Right.VIEW, call -> TrendRoutes.history(call.request(), board().trends())),
            new Route("GET", "trends", Right.VIEW, call -> TrendRoutes.trend(call.request(), board().trends())),
            new Route("GET", "compare", Right.VIEW, call -> CompareRoutes.overview(call, board().comparisons())),
            new Route("GET", "compare/tests", Right.VIEW, call -> CompareRoutes.tests(call, board().comparisons())),
            new Route("GET", "compare/causes", Right.VIEW, call -> CompareRoutes.causes(call, board().comparisons())),
            new Route("GET", "last-runs", Right.VIEW, schedules::lastRuns),
            new Route("GET", "schedules", Right.VIEW, Place.COORDINATOR, schedules::list),
            new Route("GET", "schedule-timing", Right.VIEW, schedules::timing),
            new Route("POST", "schedules", Right.MANAGE, Place.COORDINATOR, schedules::create),
            new Route("PUT", "schedules/{id}", Right.MANAGE, Place.COORDINATOR, schedules::change),
            new Route("DELETE", "schedules/{id}", Right.MANAGE, Place.COORDINATOR, schedules::delete),
            new Route("POST", "schedules/{id}/run", Right.RUN, Place.COORDINATOR, schedules::runNow),
            new Route("GET", "plans", Right.VIEW, Place.COORDINATOR, call -> plans.list()),
            new Route("POST", "plans", Right.MANAGE, Place.COORDINATOR, plans::create),
            new Route("GET", "plans/{id}", Right.VIEW, Place.COORDINATOR, plans::detail),
            new Route("PUT", "plans/{id}", Right.MANAGE, Place.COORDINATOR, plans::change),
            new Route("DELETE", "plans/{id}", Right.MANAGE, Place.COORDINATOR, plans::delete),
            new Route("GET", "plans/{id}/runs", Right.VIEW, Place.COORDINATOR, plans::runs),
            plans.steering(Control.TOP_UP),
            plans.steering(Control.PAUSE),
            plans.steering(Control.RESUME),
            plans.steering(Control.HALT),
            plans.steering(Control.HALT_ALL),
            plans.steering(Control.START_OVER),
            new Route(
                    "GET",
                    "builds/{id}",
                    Right.VIEW,
                    Place.COORDINATOR,
                    call -> BuildRoutes.get(call, board().coordinator().builds())),
            new Route(
                    "PUT",
                    "builds/{id}",
                    Right.PUBLISH,
                    Place.COORDINATOR,
                    call -> BuildRoutes.put(call, board().coordinator().builds())),
            new Route(
                    "DELETE",
                    "builds/{id}",
                    Right.PUBLISH,
                    Place.COORDINATOR,
                    call -> BuildRoutes.delete(call, board().coordinator().builds())),
            new Route(
                    "GET",
                    "event-models",
                    Right.VIEW,
                    Place.COORDINATOR,
                    call -> ModelRoutes.list(board().coordinator().models())),
            new Route(
                    "GET",
                    "event-model",
                    Right.VIEW,
                    Place.COORDINATOR,
                    call -> ModelRoutes.model(call, board().coordinator().models())),
            new Route(
                    "PUT",
                    "event-model",
                    Right.PUBLISH,
                    Place.COORDINATOR,
                    ModelRoutes::document,
                    call -> ModelRoutes.push(call, board().coordinator().models())),
            new Route(
                    "DELETE",
                    "event-model",
                    Right.MANAGE,
                    Place.COORDINATOR,
                    call -> ModelRoutes.delete(call, board().coordinator().models())),
            new Route(
                    "GET",
                    "event-model/coverage",
                    Right.VIEW,
                    Place.COORDINATOR,
                    call -> ModelRoutes.coverage(call, board().coordinator().models())),
            new Route(
                    "GET",
                    "event-model/touches",
                    Right.VIEW,
                    Place.COORDINATOR,
                    call -> ModelRoutes.touches(call, board().coordinator().models())),
            new Route(
                    "GET",
                    "runs/{id}/slices",
                    Right.VIEW,
                    Place.COORDINATOR,
                    call -> ModelRoutes.slicesOfTest(call, board().coordinator().models())),
            new Route("GET", "runs", Right.VIEW, call -> HistoryRoutes.runs(call.request(), board().history())),
            new Route("GET", "run-facets", Right.VIEW, call -> HistoryRoutes.facets(board().history())),
            new Route("POST", "runs", Right.RUN, Place.BY_START_REQUEST, call -> QueueRoutes.start(call, board())),
            new Route("GET", "runs/{id}/offer", Right.VIEW, runners::offer),
            new Route("GET", "runners", Right.VIEW, Place.COORDINATOR, runners::list),
            new Route("GET", "runners/{id}", Right.VIEW, Place.COORDINATOR, runners::detail),
            new Route(
                    "PUT",
                    "runners/{id}",
                    Right.PUBLISH,
                    Place.COORDINATOR,
                    RunnerRoutes::registration,
                    runners::register),
            new Route("DELETE", "runners/{id}", Right.MANAGE, Place.COORDINATOR, runners::remove),
            new Route("POST", "runners/{id}/poll", Right.PUBLISH, Place.COORDINATOR, runners::poll),
            new Route("GET", "queue", Right.VIEW, call -> QueueRoutes.state(board())),
            QueueRoutes.stopping(Stop.CLEAR_PENDING, this::board),
            QueueRoutes.stopping(Stop.KILL_ACTIVE, this::board),
            QueueRoutes.stopping(Stop.STOP_ALL, this::board),
            new Route(
                    "GET",
                    "runs/{id}",
                    Right.VIEW,
                    call -> Response.json(200, board().runs().summary(call.id()))),
            new Route("GET", "runs/{id}/failures", Right.VIEW, call -> QueryRoutes.failures(call, board().runs())),
            new Route("GET", "runs/{id}/failure", Right.VIEW, call -> QueryRoutes.failure(call, board().runs())),
            new Route("GET", "runs/{id}/outline", Right.VIEW, this::outline),
            new Route("GET", "runs/{id}/changes", Right.VIEW, this::changes),
            new Route("GET", "runs/{id}/events", Right.VIEW, this::events),
            new Route("GET", "runs/{id}/source", Right.VIEW, call -> SourceRoute.answer(call, board().runs())),
            new Route("GET", "runs/{id}/recording", Right.VIEW, this::recording),
            new Route("GET", "runs/{id}/export", Right.VIEW, this::export),
            new Route("POST", "imports", Right.PUBLISH, call -> imports.answer(call, board().runs())),
            new Route("POST", "runs/{id}/events", Right.PUBLISH, Place.HOLDER, Input::largeBody, this::append),
            new Route(
                    "GET",
                    "runs/{id}/images",
                    Right.VIEW,
                    call -> Response.json(200, board().runs().get(call.id()).images())),
            new Route("GET", "runs/{id}/attachments/*", Right.VIEW, this::attachment),
            new Route("PUT", "runs/{id}/attachments/*", Right.PUBLISH, Place.HOLDER, Input::largeBody, this::attach),
            new Route(
                    "PUT",
                    "runs/{id}/review",
                    Right.MANAGE,
                    Place.COORDINATOR,
                    call -> ReviewRoutes.review(call, board().coordinator().reviews())),
            new Route(
                    "GET",
                    "runs/{id}/reviews",
                    Right.VIEW,
                    Place.COORDINATOR,
                    call -> ReviewRoutes.list(call, board().coordinator().reviews())),
            new Route(
                    "GET",
                    "notifications",
                    Right.VIEW,
                    Place.COORDINATOR,
                    call -> ReviewRoutes.notifications(
                            call, board().coordinator().bulletins())),
            new Route(
                    "POST",
                    "publications",
                    Right.MANAGE,
                    Place.COORDINATOR,
                    call -> PublishRoutes.publish(call, board().coordinator().publications())),
            new Route("GET", "gallery/*", Right.VIEW, call -> PublishRoutes.gallery(call, board().gallery())),
            new Route("POST", "runs/{id}/eject", Right.MANAGE, this::eject),
            new Route("POST", "runs/{id}/cancel", Right.RUN, this::cancel),
            new Route("POST", "runs/{id}/debug", Right.RUN, Place.HOLDER, call -> DebugRoute.answer(call, board())),
            new Route("POST", "runs/{id}/presence", Right.RUN, Place.HOLDER, this::presence),
            new Route("POST", "runs/{id}/browser", Right.RUN, Place.HOLDER, this::browser),
            new Route(
                    "POST",
                    "runs/{id}/browser/attachments",
                    Right.RUN,
                    Place.HOLDER,
                    EvidenceRoutes::file,
                    call -> EvidenceRoutes.attach(call, board())),
            new Route(
                    "POST",
                    "runs/{id}/browser/judge",
                    Right.RUN,
                    Place.HOLDER,
                    call -> EvidenceRoutes.judge(call, board())),
            new Route("GET", "runs/{id}/modules/*", Right.RUN, Place.HOLDER, this::module),
            new Route("POST", "runs/{id}/keep", Right.RUN, Place.HOLDER, this::keep));

    Api(Settings settings, Supplier<RunningBoard> board, Streams streams) {
        this.settings = settings;
        this.board = board;
        this.streams = streams;
    }

    /** The path is what follows {@code api/}. */
    Response answer(Request request, String path, Set<Right> rights, @Nullable Person person) throws IOException {
        String method = request.method().equals("HEAD") ? "GET" : request.method();
        List<String> otherMethods = new ArrayList<>();
        for (Route route : routes) {
            Call call = route.match(request, path, rights, person);
            if (call != null && !route.method().equals(method)) {
                otherMethods.add(route.method());
            } else if (call != null) {
                if (!rights.contains(route.right())) {
                    throw Gate.lacks(route.right());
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

    private Response answer(Route route, Call call) throws IOException {
        // The session is answered even where there is no store to open.
        if (route.template().equals("session")) {
            return route.handler().answer(call);
        }
        if (!catchesUpByItself(route, call)) {
            board().catchUp();
        }
        // A request that has been relayed is at its place, and is never passed on.
        return call.request() instanceof RelayedRequest
                ? Relaying.here(route, call, board())
                : Relaying.answer(route, call, board());
    }

    /** An append finds out whether its log has moved, and only a queued run's batches may have to be relayed. */
    private boolean catchesUpByItself(Route route, Call call) {
        return route.method().equals("POST")
                && route.template().equals("runs/{id}/events")
                && board().runs()
                        .find(call.id())
                        .filter(run -> !run.wasQueued())
                        .isPresent();
    }

    private RunningBoard board() {
        return board.get();
    }

    private Response session(Call call) {
        Request.CsrfToken csrf = call.request().csrfToken();
        List<BoardLink> boards = settings.boards().entrySet().stream()
                .map(named -> new BoardLink(named.getKey(), named.getValue()))
                .toList();
        return Response.json(
                200,
                new Session(
                        settings.name(),
                        settings.environment(),
                        settings.standalone(),
                        call.userName(),
                        call.rights().stream().sorted().toList(),
                        csrf == null ? null : csrf.header(),
                        csrf == null ? null : csrf.value(),
                        boards.isEmpty() ? null : boards));
    }

    private Response ready(Call call) {
        return Response.json(200, board().ready(Input.text(call.request(), "version")));
    }

    private Response browser(Call call) throws IOException {
        BrowserReport report = Input.json(call.request(), BrowserReport.class);
        return board().queue()
                .deskOf(call.id())
                .map(desk -> {
                    Response answer = Response.json(200, desk.exchange(report));
                    board().runs().get(call.id()).tryToFlush();
                    return answer;
                })
                .orElse(Response.empty(204));
    }

    private Response module(Call call) throws IOException {
        BrowserDesk desk = board().queue()
                .deskOf(call.id())
                .orElseThrow(() -> new HttpProblem(404, "Modules are served only while their run is live."));
        return Response.bytes(200, "text/javascript;charset=UTF-8", desk.module(call.rest()));
    }

    private Response outline(Call call) throws IOException {
        return OutlineRoute.answer(call.request(), board().runs().view(call.id()));
    }

    private Response changes(Call call) {
        RunView run = board().runs().view(call.id());
        return Response.json(200, run.changes(Input.id(call.request(), "test"), Input.cursor(call.request(), "after")));
    }

    private Response events(Call call) {
        return Response.json(
                200,
                board().runs()
                        .view(call.id())
                        .events(Input.id(call.request(), "test"), Input.cursor(call.request(), "after")));
    }

    private Response recording(Call call) throws IOException {
        return recordings.answer(call.request(), board().runs().get(call.id()));
    }

    private Response export(Call call) {
        return ExportRoute.answer(call.request(), board().runs().get(call.id()), board().exports());
    }

    private Response append(Call call) throws IOException {
        return Response.json(200, board().runs().receive(call.id(), Input.batch(call.request())));
    }

    private Response attachment(Call call) {
        return AttachmentAnswer.of(call.rest(), board().runs().attachment(call.id(), call.rest()));
    }

    private Response attach(Call call) throws IOException {
        board().runs().attach(call.id(), call.rest(), Input.largeBody(call.request()));
        return Response.empty(204);
    }

    private Response eject(Call call) {
        Runs runs = board().runs();
        runs.archive().eject(runs.summary(call.id()));
        return Response.json(200, runs.summary(call.id()));
    }

    private Response cancel(Call call) {
        String user = call.userName();
        board().queue().cancel(call.id(), user == null ? "Cancelled on request." : "Cancelled by " + user + ".");
        return Response.json(202, board().runs().summary(call.id()));
    }

    private Response presence(Call call) throws IOException {
        boolean tied = board().queue().report(call.id(), Input.json(call.request(), Presence.class));
        return tied ? Response.empty(204) : Response.json(200, board().runs().summary(call.id()));
    }

    private Response keep(Call call) {
        board().queue().keepRunning(call.id());
        return Response.empty(204);
    }

    private Response stream(Call call) {
        Request request = call.request();
        if (!request.canStream() || !request.method().equals("GET")) {
            throw new HttpProblem(
                    501,
                    "This response cannot be held open, as a filter ahead of Runboard has no async support. Poll api/board and api/runs/{id}/changes instead.");
        }
        List<Follower> followers = new ArrayList<>();
        String runId = Input.text(request, "run");
        if (runId != null) {
            RunView run = board().runs().view(runId);
            followers.add(new Follower(run, null, Input.cursor(request, "after")));
            Long test = Input.id(request, "test");
            if (test != null) {
                followers.add(new Follower(run, test, Input.cursor(request, "testAfter")));
            }
        }
        return Response.streaming(streams.prepare(board(), followers));
    }
}
