package dev.runboard.http.site;

import dev.runboard.http.HttpProblem;
import dev.runboard.http.Request;

/** Keeps other sites' pages from using a visitor's access. Tools send neither Origin nor Sec-Fetch-Site, and pass. */
final class SameOrigin {
    /** Another origin's script cannot send a header of our own without a preflight, which we never grant. */
    private static final String PAGE_HEADER = "Runboard-Page";

    private SameOrigin() {}

    static void check(Request request, boolean reads) {
        String site = request.header("Sec-Fetch-Site");
        String origin = request.header("Origin");
        boolean allowed;
        if (site != null) {
            // A link from elsewhere is a read with no Origin. A script's read has one, and the host's CORS rules might
            // let it see the answer.
            allowed = site.equals("same-origin") || site.equals("none") || (reads && origin == null);
        } else {
            // Plain http, where browsers do not say, and a proxy may have rewritten Host. An import can add no header.
            boolean script = reads && request.path().matches(".*\\.(m?js|css)");
            allowed = script || origin == null || isOwn(origin, request) || request.header(PAGE_HEADER) != null;
        }
        if (!allowed) {
            throw new HttpProblem(
                    403,
                    "This request comes from another origin" + (origin == null ? "" : " (" + origin + ")")
                            + ". Only the console's own pages, and tools with a token, can use it.");
        }
    }

    private static boolean isOwn(String origin, Request request) {
        return origin.replaceFirst("^https?://", "").equalsIgnoreCase(request.header("Host"));
    }
}
