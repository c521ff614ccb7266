package dev.runboard.http;

import dev.runboard.board.RunningBoard;
import dev.runboard.http.Route.Call;
import dev.runboard.wire.RunnerList;
import dev.runboard.wire.RunnerRegistration;
import dev.runboard.wire.RunnerReport;
import java.io.IOException;
import java.util.function.Supplier;

/** What resident runners say and are told, and what readers see of them. */
final class RunnerRoutes {
    private static final int MOST_REGISTRATION = 64 << 20;

    private final Supplier<RunningBoard> board;

    RunnerRoutes(Supplier<RunningBoard> board) {
        this.board = board;
    }

    Response list(Call call) {
        return Response.json(200, new RunnerList(board.get().runners().entries()));
    }

    Response detail(Call call) {
        return Response.json(200, board.get().runners().detail(call.id()));
    }

    Response register(Call call) throws IOException {
        RunnerRegistration sent = Input.json(call.request(), RunnerRegistration.class, MOST_REGISTRATION);
        return Response.json(200, board.get().runners().register(call.id(), sent));
    }

    Response poll(Call call) throws IOException {
        RunnerReport report = Input.json(call.request(), RunnerReport.class);
        return Response.json(200, board.get().runners().poll(call.id(), report));
    }

    Response remove(Call call) {
        board.get().runners().remove(call.id());
        return Response.empty(204);
    }

    Response offer(Call call) {
        return Response.json(200, board.get().offer(call.id()));
    }
}
