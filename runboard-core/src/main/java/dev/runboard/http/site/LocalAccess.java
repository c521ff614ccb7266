package dev.runboard.http.site;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.host.Right;
import dev.runboard.http.HttpProblem;
import dev.runboard.http.Request;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The rule of {@code local} access. A loopback peer alone proves nothing: a proxy on the same machine is one too. */
final class LocalAccess {
    private static final Pattern LOOPBACK_PEER =
            Pattern.compile("(::ffff:)?127(\\.\\d{1,3}){3}|\\[?(::1|0:0:0:0:0:0:0:1)(%\\w+)?]?");
    private static final Pattern LOCAL_HOST = Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d{1,5})?");
    private static final List<String> FORWARDING = List.of(
            "Forwarded",
            "X-Forwarded-For",
            "X-Forwarded-Host",
            "X-Forwarded-Proto",
            "X-Forwarded-Port",
            "X-Forwarded-Prefix",
            "X-Forwarded-Server",
            "X-Real-IP",
            "Via");

    private LocalAccess() {}

    static Set<Right> admit(Request request) {
        if (!LOOPBACK_PEER.matcher(request.peer()).matches()) {
            throw refusal("this request came from another machine");
        }
        if (!LOCAL_HOST.matcher(requireNonNullElse(request.header("Host"), "")).matches()) {
            throw refusal("this request's Host is not localhost, 127.0.0.1 or [::1]");
        }
        for (String header : FORWARDING) {
            if (request.header(header) != null) {
                throw refusal("this request came through a proxy (it has " + header + ")");
            }
        }
        return EnumSet.allOf(Right.class);
    }

    private static HttpProblem refusal(String cause) {
        return new HttpProblem(
                403,
                "runboard.access is local, and " + cause
                        + ". Open the console at localhost, or use token or host access.");
    }
}
