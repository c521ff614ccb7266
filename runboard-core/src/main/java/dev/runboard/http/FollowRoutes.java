package dev.runboard.http;

import dev.runboard.board.RunningBoard;
import dev.runboard.runs.RunView;
import java.util.ArrayList;
import java.util.List;

/** The two ways in which a page keeps the board and one run current. */
public final class FollowRoutes {
    private FollowRoutes() {}

    public static Response stream(Request request, RunningBoard board, Streams streams) {
        if (!canBeHeld(request)) {
            throw new HttpProblem(
                    501,
                    "This response cannot be held open, as a filter ahead of Runboard has no async support. Poll api/news instead.");
        }
        ServerSentEvents events = new ServerSentEvents(followers(request, board), streams::wake);
        if (streams.isFull()) {
            throw new HttpProblem(429, Streams.MOST + " streams are open already. Poll api/news instead.");
        }
        return Response.streaming("text/event-stream;charset=UTF-8", streams.prepare(board, events));
    }

    public static Response poll(Request request, RunningBoard board, Streams streams) {
        Poll poll = new Poll(followers(request, board), Input.text(request, "board"));
        return canBeHeld(request) && !streams.isFull()
                ? Response.streaming("application/json", streams.prepare(board, poll))
                : Response.json(200, poll.answerNow(new Overview(board.overview())));
    }

    private static boolean canBeHeld(Request request) {
        return request.canStream() && request.method().equals("GET");
    }

    private static List<Follower> followers(Request request, RunningBoard board) {
        List<Follower> followers = new ArrayList<>();
        String runId = Input.text(request, "run");
        if (runId != null) {
            RunView run = board.runs().view(runId);
            followers.add(new Follower(run, null, Input.cursor(request, "after")));
            Long test = Input.id(request, "test");
            if (test != null) {
                followers.add(new Follower(run, test, Input.cursor(request, "testAfter")));
            }
        }
        return followers;
    }
}
