package dev.runboard.http.api;

import dev.runboard.eventmodel.document.DocumentReader;
import dev.runboard.eventmodel.document.DocumentRules;
import dev.runboard.eventmodel.served.ServedModel;
import dev.runboard.eventmodel.served.ServedModels;
import dev.runboard.eventmodel.view.ModelListing;
import dev.runboard.host.Right;
import dev.runboard.http.Input;
import dev.runboard.http.Request;
import dev.runboard.http.Response;
import dev.runboard.http.api.Route.Call;
import dev.runboard.json.Gzip;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.util.List;

/** The routes of the Event Models. */
final class ModelRoutes {
    static final List<Route> ALL = List.of(
            new Route("GET", "event-models", Right.VIEW, Place.COORDINATOR, ModelRoutes::list),
            new Route("GET", "event-model", Right.VIEW, Place.COORDINATOR, ModelRoutes::model),
            new Route("PUT", "event-model", Right.PUBLISH, Place.COORDINATOR, ModelRoutes::document, ModelRoutes::push),
            new Route("DELETE", "event-model", Right.MANAGE, Place.COORDINATOR, ModelRoutes::delete),
            new Route("GET", "event-model/coverage", Right.VIEW, Place.COORDINATOR, ModelRoutes::coverage),
            new Route("GET", "event-model/touches", Right.VIEW, Place.COORDINATOR, ModelRoutes::touches),
            new Route("GET", "runs/{id}/slices", Right.VIEW, Place.COORDINATOR, ModelRoutes::slicesOfTest));

    private ModelRoutes() {}

    private static Response list(Call call) {
        return Response.json(200, call.coordinator().models().current().list());
    }

    private static Response model(Call call) {
        return packed(call, named(call).merged());
    }

    private static Response coverage(Call call) {
        String run = Input.text(call.request(), "run");
        return packed(call, named(call).judge().coverage(run, call.rights().contains(Right.RUN)));
    }

    private static Response touches(Call call) {
        String slice = required(call, "slice");
        return Response.json(200, named(call).judge().touches(slice, Input.text(call.request(), "run")));
    }

    private static Response slicesOfTest(Call call) {
        required(call, "test");
        return Response.json(
                200, call.coordinator().models().current().slicesOf(call.id(), Input.cursor(call.request(), "test")));
    }

    /** A caller who may not view learns nothing of the other sources and models. */
    private static Response push(Call call) throws IOException {
        ServedModels models = call.coordinator().models();
        ModelListing own = models.push(DocumentReader.read(document(call.request())));
        return Response.json(
                200, call.rights().contains(Right.VIEW) ? models.current().listing(own.name()) : own);
    }

    private static byte[] document(Request request) throws IOException {
        return Input.body(request, DocumentRules.MOST_MEGABYTES << 20);
    }

    private static Response delete(Call call) {
        call.coordinator().models().delete(required(call, "name"), required(call, "source"));
        return Response.empty(204);
    }

    private static ServedModel named(Call call) {
        return call.coordinator().models().current().get(Input.text(call.request(), "name"));
    }

    private static Response packed(Call call, Object value) {
        Response response = call.request().takesGzip()
                ? Response.bytes(200, "application/json", Gzip.write(value)).with("Content-Encoding", "gzip")
                : Response.json(200, value);
        return response.with("Vary", "Accept-Encoding");
    }

    private static String required(Call call, String parameter) {
        String value = Input.text(call.request(), parameter);
        if (value == null) {
            throw new Refusal(
                    Refusal.Kind.INVALID,
                    "The parameter \"" + parameter + "\" is missing. Add ?" + parameter + "=… to the address.");
        }
        return value;
    }
}
