package dev.runboard.http.api;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.host.Right;
import dev.runboard.http.Input;
import dev.runboard.http.Request;
import dev.runboard.http.Response;
import dev.runboard.http.api.Route.Call;
import dev.runboard.schedule.Schedules;
import dev.runboard.schedule.Timings;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.Rhythm;
import dev.runboard.wire.ScheduleRequest;
import dev.runboard.wire.StartedRun;
import java.io.IOException;
import java.util.List;

/** The routes of schedules. */
final class ScheduleRoutes {
    static final List<Route> ALL = List.of(
            new Route("GET", "last-runs", Right.VIEW, ScheduleRoutes::lastRuns),
            new Route("GET", "schedules", Right.VIEW, Place.COORDINATOR, ScheduleRoutes::list),
            new Route("GET", "schedule-timing", Right.VIEW, ScheduleRoutes::timing),
            new Route("POST", "schedules", Right.MANAGE, Place.COORDINATOR, ScheduleRoutes::create),
            new Route("PUT", "schedules/{id}", Right.MANAGE, Place.COORDINATOR, ScheduleRoutes::change),
            new Route("DELETE", "schedules/{id}", Right.MANAGE, Place.COORDINATOR, ScheduleRoutes::delete),
            new Route("POST", "schedules/{id}/run", Right.RUN, Place.COORDINATOR, ScheduleRoutes::runNow));

    private ScheduleRoutes() {}

    private static Response list(Call call) {
        return Response.json(200, schedules(call).listing());
    }

    private static Response lastRuns(Call call) {
        return Response.json(200, call.board().lastRuns().current());
    }

    private static Schedules schedules(Call call) {
        return call.coordinator().schedules();
    }

    private static Response timing(Call call) {
        Request request = call.request();
        String cron = Input.text(request, "cron");
        String zone = Input.text(request, "zone");
        long now = call.board().now();
        if (cron != null) {
            return Response.json(200, Timings.of(cron, zone, now));
        }
        if (Input.text(request, "every") == null) {
            throw Refusal.ofField("cron", "Give either \"cron\", or \"every\" with a period in minutes.");
        }
        String days = requireNonNullElse(Input.text(request, "days"), "1234567");
        if (!days.matches("[1-7]{1,7}|none")) {
            throw Refusal.ofField(
                    "days", "\"days\" is \"" + days + "\". Use digits from 1 for Monday to 7, as in 135.");
        }
        Rhythm rhythm = new Rhythm(
                Input.count(request, "every", 0, 99_999),
                Input.count(request, "minute", 0, 59),
                Input.count(request, "hour", 0, 23),
                Input.count(request, "lastHour", 23, 23),
                days.chars()
                        .filter(Character::isDigit)
                        .distinct()
                        .mapToObj(digit -> digit - '0')
                        .toList());
        return Response.json(200, Timings.of(rhythm, zone, now));
    }

    private static Response create(Call call) throws IOException {
        ScheduleRequest wanted = Input.exactJson(call.request(), ScheduleRequest.class);
        return Response.json(201, schedules(call).create(wanted, call.userName()));
    }

    private static Response change(Call call) throws IOException {
        ScheduleRequest wanted = Input.exactJson(call.request(), ScheduleRequest.class);
        return Response.json(200, schedules(call).change(call.id(), wanted, call.userName()));
    }

    private static Response delete(Call call) {
        Long revision = Input.number(call.request(), "revision", Integer.MAX_VALUE);
        schedules(call).delete(call.id(), revision == null ? null : revision.intValue());
        return Response.empty(204);
    }

    private static Response runNow(Call call) {
        return Response.json(202, new StartedRun(schedules(call).runNow(call.id(), call.userName()), null));
    }
}
