package dev.runboard.http.api;

import dev.runboard.http.Input;
import dev.runboard.http.Response;
import dev.runboard.model.SourceName;
import dev.runboard.runs.Runs;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;

/** Answers with a source file out of a run's log. The name is only looked up there, and never opened as a path. */
final class SourceRoute {
    private SourceRoute() {}

    static Response answer(Route.Call call, Runs runs) {
        String file = Input.text(call.request(), "file");
        if (file == null) {
            throw new Refusal(Kind.INVALID, "Name the file as a step's \"source\" does: ?file=com/acme/Orders.java");
        }
        return Response.json(
                200,
                runs.get(call.id())
                        .source(new SourceName(file, Input.text(call.request(), "module")))
                        .orElseThrow(
                                () -> new Refusal(
                                        Kind.UNKNOWN,
                                        "Run " + call.id()
                                                + " has kept no such file. It keeps those that its steps point to; in a build of several modules, add &module=.")));
    }
}
