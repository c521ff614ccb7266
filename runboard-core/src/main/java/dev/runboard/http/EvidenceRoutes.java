package dev.runboard.http;

import dev.runboard.board.RunningBoard;
import dev.runboard.engine.BrowserDesk;
import dev.runboard.http.Route.Call;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.BrowserFile;
import dev.runboard.wire.JudgeRequest;
import java.io.IOException;

/** The routes by which an executing page attaches a file and has a text judged. */
final class EvidenceRoutes {
    /** A file's 10 MB in Base64, and room for the rest. */
    private static final int MOST_FILE = 15 << 20;

    private EvidenceRoutes() {}

    static byte[] file(Request request) throws IOException {
        return Input.body(request, MOST_FILE);
    }

    static Response attach(Call call, RunningBoard board) throws IOException {
        BrowserDesk desk = deskOf(call, board);
        BrowserFile file = Input.json(file(call.request()), BrowserFile.class);
        desk.evidenceOf(file.ticket(), file.page(), file.turn()).attach(file);
        return Response.empty(204);
    }

    static Response judge(Call call, RunningBoard board) throws IOException {
        BrowserDesk desk = deskOf(call, board);
        JudgeRequest request = Input.json(call.request(), JudgeRequest.class);
        return Response.json(
                200,
                desk.evidenceOf(request.ticket(), request.page(), request.turn())
                        .judge(request));
    }

    private static BrowserDesk deskOf(Call call, RunningBoard board) {
        return board.queue()
                .deskOf(call.id())
                .orElseThrow(() -> new Refusal(
                        Refusal.Kind.CONFLICT,
                        "Run " + call.id() + " is over, or has no browser scenario to execute."));
    }
}
