package dev.runboard.http.api;

import dev.runboard.board.RunningBoard;
import dev.runboard.http.HttpProblem;
import dev.runboard.http.Input;
import dev.runboard.http.Response;
import dev.runboard.model.DebugCommand;
import java.io.IOException;

/** Takes a command for a debug run. */
final class DebugRoute {
    private DebugRoute() {}

    static Response answer(Route.Call call) throws IOException {
        RunningBoard board = call.board();
        DebugCommand command = Input.exactJson(call.request(), DebugCommand.class);
        if (board.runs().summary(call.id()).debug() == null) {
            throw new HttpProblem(
                    409, "Run " + call.id() + " takes no debug commands. Start a run with \"debug\": {} for that.");
        }
        board.queue()
                .debuggerOf(call.id())
                .orElseThrow(
                        () -> new HttpProblem(409, "Run " + call.id() + " is over. Start another to debug it again."))
                .obey(command);
        return Response.json(202, board.runs().summary(call.id()));
    }
}
