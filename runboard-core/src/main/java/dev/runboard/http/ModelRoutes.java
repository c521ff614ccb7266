package dev.runboard.http;

import dev.runboard.access.Right;
import dev.runboard.eventmodel.document.DocumentReader;
import dev.runboard.eventmodel.document.DocumentRules;
import dev.runboard.eventmodel.served.ServedModel;
import dev.runboard.eventmodel.served.ServedModels;
import dev.runboard.eventmodel.view.ModelListing;
import dev.runboard.http.Route.Call;
import dev.runboard.json.Gzip;
import dev.runboard.trouble.Refusal;
import java.io.IOException;

/** The routes of the Event Models. */
final class ModelRoutes {
    private ModelRoutes() {}

    static Response list(ServedModels models) {
        return Response.json(200, models.current().list());
    }

    static Response model(Call call, ServedModels models) {
        return packed(call, named(call, models).merged());
    }

    static Response coverage(Call call, ServedModels models) {
        String run = Input.text(call.request(), "run");
        return packed(
                call, named(call, models).judge().coverage(run, call.rights().contains(Right.RUN)));
    }

    static Response touches(Call call, ServedModels models) {
        String slice = required(call, "slice");
        return Response.json(200, named(call, models).judge().touches(slice, Input.text(call.request(), "run")));
    }

    static Response slicesOfTest(Call call, ServedModels models) {
        required(call, "test");
        return Response.json(200, models.current().slicesOf(call.id(), Input.cursor(call.request(), "test")));
    }

    /** A caller who may not view learns nothing of the other sources and models. */
    static Response push(Call call, ServedModels models) throws IOException {
        ModelListing own = models.push(DocumentReader.read(document(call.request())));
        return Response.json(
                200, call.rights().contains(Right.VIEW) ? models.current().listing(own.name()) : own);
    }

    static byte[] document(Request request) throws IOException {
        return Input.body(request, DocumentRules.MOST_MEGABYTES << 20);
    }

    static Response delete(Call call, ServedModels models) {
        models.delete(required(call, "name"), required(call, "source"));
        return Response.empty(204);
    }

    private static ServedModel named(Call call, ServedModels models) {
        return models.current().get(Input.text(call.request(), "name"));
    }

    private static Response packed(Call call, Object value) {
        Response response = Pages.takesGzip(call.request())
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
