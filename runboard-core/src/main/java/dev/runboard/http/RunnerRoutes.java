package dev.runboard.http;

import dev.runboard.board.RunningBoard;
import dev.runboard.http.Route.Call;
import dev.runboard.runners.Capacity;
import dev.runboard.runners.Runners;
import dev.runboard.wire.RunnerList;
import dev.runboard.wire.RunnerRegistration;
import dev.runboard.wire.RunnerReport;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;

/** What resident runners say and are told, and what readers see of them. */
final class RunnerRoutes {
    private static final int LIGHT = 1 << 20;
    private static final int MOST_DISCARDED = 256 << 20;

    /** Many tests take several times their size while they are read or written, so one request does that at a time. */
    private final Object heavy = new Object();

    private final Supplier<RunningBoard> board;

    RunnerRoutes(Supplier<RunningBoard> board) {
        this.board = board;
    }

    Response list(Call call) {
        return Response.json(
                200, new RunnerList(board.get().coordinator().runners().entries()));
    }

    Response detail(Call call) {
        synchronized (heavy) {
            return Response.json(200, board.get().coordinator().runners().detail(call.id()));
        }
    }

    static byte[] registration(Request request) throws IOException {
        int most = Capacity.HERE.mostOfOne();
        InputStream in = request.body();
        byte[] body = in.readNBytes(most + 1);
        if (body.length > most) {
            // A runner that is cut off while it sends never reads the reason, and tries for ever.
            long unused = in.skip(MOST_DISCARDED);
            throw Capacity.HERE.tooLarge();
        }
        return body;
    }

    Response register(Call call) throws IOException {
        Runners runners = board.get().coordinator().runners();
        byte[] body = registration(call.request());
        if (body.length < LIGHT) {
            return register(runners, call.id(), body);
        }
        synchronized (heavy) {
            return register(runners, call.id(), body);
        }
    }

    private static Response register(Runners runners, String id, byte[] body) {
        return Response.json(200, runners.register(id, Input.json(body, RunnerRegistration.class), body.length));
    }

    Response poll(Call call) throws IOException {
        RunnerReport report = Input.json(call.request(), RunnerReport.class);
        return Response.json(200, board.get().coordinator().runners().poll(call.id(), report));
    }

    Response remove(Call call) {
        board.get().coordinator().runners().remove(call.id());
        return Response.empty(204);
    }

    Response offer(Call call) {
        return Response.json(200, board.get().offer(call.id()));
    }
}
