package dev.runboard.http;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.board.RunningBoard;
import dev.runboard.http.Route.Call;
import dev.runboard.schedule.Schedules;
import dev.runboard.schedule.Timings;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.Rhythm;
import dev.runboard.wire.ScheduleRequest;
import dev.runboard.wire.StartedRun;
import java.io.IOException;
import java.util.function.Supplier;

/** The routes of schedules. */
final class ScheduleRoutes {
    private final Supplier<RunningBoard> board;

    ScheduleRoutes(Supplier<RunningBoard> board) {
        this.board = board;
    }

    Response list(Call call) {
        return Response.json(200, schedules().listing());
    }

    Response lastRuns(Call call) {
        return Response.json(200, board.get().lastRuns().current());
    }

    private Schedules schedules() {
        return board.get().coordinator().schedules();
    }

    Response timing(Call call) {
        Request request = call.request();
        String cron = Input.text(request, "cron");
        String zone = Input.text(request, "zone");
        long now = board.get().now();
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
                number(request, "every", 99_999, 0),
                number(request, "minute", 59, 0),
                number(request, "hour", 23, 0),
                number(request, "lastHour", 23, 23),
                days.chars()
                        .filter(Character::isDigit)
                        .distinct()
                        .mapToObj(digit -> digit - '0')
                        .toList());
        return Response.json(200, Timings.of(rhythm, zone, now));
    }

    private static int number(Request request, String name, int most, int fallback) {
        Long number = Input.number(request, name, most);
        return number == null ? fallback : number.intValue();
    }

    Response create(Call call) throws IOException {
        ScheduleRequest wanted = Input.exactJson(call.request(), ScheduleRequest.class);
        return Response.json(201, schedules().create(wanted, call.userName()));
    }

    Response change(Call call) throws IOException {
        ScheduleRequest wanted = Input.exactJson(call.request(), ScheduleRequest.class);
        return Response.json(200, schedules().change(call.id(), wanted, call.userName()));
    }

    Response delete(Call call) {
        Long revision = Input.number(call.request(), "revision", Integer.MAX_VALUE);
        schedules().delete(call.id(), revision == null ? null : revision.intValue());
        return Response.empty(204);
    }

    Response runNow(Call call) {
        return Response.json(202, new StartedRun(schedules().runNow(call.id(), call.userName()), null));
    }
}
