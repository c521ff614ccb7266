package dev.runboard.http;

import dev.runboard.builds.Builds;
import dev.runboard.http.Route.Call;
import dev.runboard.wire.BuildReport;
import java.io.IOException;

/** The routes of build reports. */
final class BuildRoutes {
    private BuildRoutes() {}

    static Response get(Call call, Builds builds) {
        return Response.json(200, builds.report(call.id()));
    }

    static Response put(Call call, Builds builds) throws IOException {
        return Response.json(200, builds.put(call.id(), Input.json(call.request(), BuildReport.class)));
    }

    static Response delete(Call call, Builds builds) {
        builds.remove(call.id());
        return Response.empty(204);
    }
}
