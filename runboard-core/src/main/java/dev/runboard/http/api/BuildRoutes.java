package dev.runboard.http.api;

import dev.runboard.host.Right;
import dev.runboard.http.Input;
import dev.runboard.http.Response;
import dev.runboard.http.api.Route.Call;
import dev.runboard.wire.BuildReport;
import java.io.IOException;
import java.util.List;

/** The routes of build reports. */
final class BuildRoutes {
    static final List<Route> ALL = List.of(
            new Route("GET", "builds/{id}", Right.VIEW, Place.COORDINATOR, BuildRoutes::get),
            new Route("PUT", "builds/{id}", Right.PUBLISH, Place.COORDINATOR, BuildRoutes::put),
            new Route("DELETE", "builds/{id}", Right.PUBLISH, Place.COORDINATOR, BuildRoutes::delete));

    private BuildRoutes() {}

    private static Response get(Call call) {
        return Response.json(200, call.coordinator().builds().report(call.id()));
    }

    private static Response put(Call call) throws IOException {
        return Response.json(
                200, call.coordinator().builds().put(call.id(), Input.json(call.request(), BuildReport.class)));
    }

    private static Response delete(Call call) {
        call.coordinator().builds().remove(call.id());
        return Response.empty(204);
    }
}
