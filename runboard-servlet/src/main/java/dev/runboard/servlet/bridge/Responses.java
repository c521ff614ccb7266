package dev.runboard.servlet.bridge;

import dev.runboard.http.Download;
import dev.runboard.http.EventStream;
import dev.runboard.http.Response;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Writes core's answers to a servlet response. */
final class Responses {
    private Responses() {}

    static void send(Response response, HttpServletRequest request, HttpServletResponse out) throws IOException {
        out.setStatus(response.status());
        // A cookie of the host's, such as its session, must not be replaced.
        response.headers().forEach((name, value) -> {
            if (name.equals("Set-Cookie")) {
                out.addHeader(name, value);
            } else {
                out.setHeader(name, value);
            }
        });
        EventStream stream = response.stream();
        if (stream != null) {
            AsyncSink.open(stream, request);
            return;
        }
        Download download = response.download();
        if (download != null) {
            if (!request.getMethod().equals("HEAD")) {
                download.writeTo(out.getOutputStream());
            }
            return;
        }
        out.setContentLength(response.body().length);
        if (!request.getMethod().equals("HEAD")) {
            out.getOutputStream().write(response.body());
        }
    }
}
