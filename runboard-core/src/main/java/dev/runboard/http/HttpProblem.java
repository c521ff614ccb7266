package dev.runboard.http;

import dev.runboard.access.Tokens;
import dev.runboard.host.Right;
import dev.runboard.json.Json;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.Problem;
import org.jspecify.annotations.Nullable;

/** An error on its way to the caller, with its HTTP status. */
public final class HttpProblem extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final int status;
    private final @Nullable String signIn;
    private final @Nullable String field;

    public HttpProblem(int status, String detail) {
        this(status, detail, null);
    }

    public HttpProblem(int status, String detail, @Nullable String signIn) {
        this(status, detail, signIn, null);
    }

    private HttpProblem(int status, String detail, @Nullable String signIn, @Nullable String field) {
        super(detail, null, false, false);
        this.field = field;
        this.status = status;
        this.signIn = signIn;
    }

    public static HttpProblem of(Refusal refusal) {
        int status = switch (refusal.kind()) {
            case INVALID -> 400;
            case NOT_ALLOWED -> 403;
            case UNKNOWN -> 404;
            case CONFLICT -> 409;
            case TOO_LARGE -> 413;
            case BUSY -> 429;
            case UNAVAILABLE -> 503;
        };
        return new HttpProblem(status, String.valueOf(refusal.getMessage()), null, refusal.field());
    }

    public static HttpProblem lacks(Right right) {
        return new HttpProblem(
                403,
                "You do not have the right \"" + right + "\" in this console. It is given by runboard.roles." + right
                        + ", the application's Authorizer, or a token in runboard.tokens.");
    }

    public Response response() {
        Problem problem = new Problem(title(), status, String.valueOf(getMessage()), signIn, field);
        return challenge(Response.bytes(status, "application/problem+json", Json.write(problem)));
    }

    /** A 401 must name a scheme; browsers show no dialog of their own for this one. */
    public static Response challenge(Response response) {
        return response.status() == 401 ? response.with("WWW-Authenticate", Tokens.HEADER) : response;
    }

    private String title() {
        return switch (status) {
            case 400 -> "Bad request";
            case 401 -> "Not signed in";
            case 403 -> "Not allowed";
            case 404 -> "Not found";
            case 405 -> "Method not allowed";
            case 409 -> "Conflict";
            case 413 -> "Too large";
            case 429 -> "Too busy";
            case 501 -> "Not available in this host";
            case 503 -> "Unavailable";
            default -> "Internal error";
        };
    }
}
