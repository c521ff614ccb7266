package dev.runboard.http.api;

import dev.runboard.host.Right;
import dev.runboard.http.Download;
import dev.runboard.http.Input;
import dev.runboard.http.Response;
import dev.runboard.http.api.Route.Call;
import dev.runboard.publishing.gallery.GalleryFile;
import dev.runboard.wire.PublishRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Publishing, and reading what lies in the gallery's folder. Others may write there, so none of it is trusted. */
final class PublishRoutes {
    private static final String HTML = "text/html;charset=UTF-8";
    private static final String NO_REQUESTS =
            "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'; ";

    /** No script runs. It keeps its origin, or its links would come without the strict cookie. */
    private static final String PAGE_POLICY =
            NO_REQUESTS + "style-src 'self'; img-src data:; sandbox allow-same-origin";

    /** Its script runs in an origin of its own, with no cookie and no storage. The file's own policy narrows this. */
    private static final String REPORT_POLICY = NO_REQUESTS
            + "script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src blob: data:; "
            + "sandbox allow-scripts allow-downloads allow-popups allow-popups-to-escape-sandbox";

    static final List<Route> ALL = List.of(
            new Route("POST", "publications", Right.MANAGE, Place.COORDINATOR, PublishRoutes::publish),
            new Route("GET", "gallery/*", Right.VIEW, PublishRoutes::gallery));

    private PublishRoutes() {}

    private static Response publish(Call call) throws IOException {
        PublishRequest request = Input.exactJson(call.request(), PublishRequest.class);
        return Response.json(200, call.coordinator().publications().request(request, call.userName()));
    }

    private static Response gallery(Call call) {
        GalleryFile file = call.board().gallery().find(call.rest());
        Download content = out -> {
            try (InputStream in = file.content().open()) {
                in.transferTo(out);
            }
        };
        return Response.shown(file.kind() == GalleryFile.Kind.STYLES ? "text/css;charset=UTF-8" : HTML, content)
                .with("Content-Security-Policy", file.kind() == GalleryFile.Kind.REPORT ? REPORT_POLICY : PAGE_POLICY)
                .with("Referrer-Policy", "no-referrer");
    }
}
