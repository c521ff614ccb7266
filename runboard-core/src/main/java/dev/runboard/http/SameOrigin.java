package dev.runboard.http;

/** Keeps other sites' pages from using a visitor's access. Tools send neither header that it reads, and pass. */
final class SameOrigin {
    private SameOrigin() {}

    static void check(Request request) {
        String site = request.header("Sec-Fetch-Site");
        String origin = request.header("Origin");
        boolean reads = request.method().equals("GET") || request.method().equals("HEAD");
        // A link from elsewhere is a read with no Origin. A script's read has one, and a host's CORS rules might let it
        // see the answer.
        if (reads && origin == null) {
            return;
        }
        // Browsers send Sec-Fetch-Site only to https and localhost; it holds even where a proxy rewrites Host.
        if (site == null
                ? origin == null || isOwn(origin, request)
                : site.equals("same-origin") || site.equals("none")) {
            return;
        }
        throw new HttpProblem(
                403,
                "This request comes from another origin" + (origin == null ? "" : " (" + origin + ")")
                        + ". If that is this application behind a proxy, have the proxy pass on Host or X-Forwarded-Host.");
    }

    private static boolean isOwn(String origin, Request request) {
        String authority = origin.replaceFirst("^https?://", "");
        String forwarded = request.header("X-Forwarded-Host");
        return authority.equalsIgnoreCase(request.header("Host"))
                || (forwarded != null && authority.equalsIgnoreCase(forwarded.split(",", 2)[0].strip()));
    }
}
