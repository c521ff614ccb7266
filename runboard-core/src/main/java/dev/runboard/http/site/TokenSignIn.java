package dev.runboard.http.site;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.access.Person;
import dev.runboard.access.SignInLink;
import dev.runboard.access.Tokens;
import dev.runboard.host.Right;
import dev.runboard.http.HttpProblem;
import dev.runboard.http.Input;
import dev.runboard.http.Request;
import dev.runboard.http.Response;
import dev.runboard.settings.Settings;
import dev.runboard.wire.SignIn;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Getting in by token: in a header, pasted into the page, or through the link in the log. */
final class TokenSignIn {
    private static final String COOKIE = "runboard-";

    private final Settings settings;
    private final Tokens tokens;
    private final SignInLink link;
    private final @Nullable Supplier<String> ownToken;

    /** The application's own token is absent unless access is by token. */
    TokenSignIn(Settings settings, Tokens tokens, SignInLink link, @Nullable Supplier<String> ownToken) {
        this.settings = settings;
        this.tokens = tokens;
        this.link = link;
        this.ownToken = ownToken;
    }

    Set<Right> admitToken(String token) {
        Set<Right> rights = tokens.rightsOfToken(token.strip());
        if (rights.isEmpty()) {
            throw new HttpProblem(
                    401, "That token is not this application's. " + whereToFindIt(), ownToken == null ? null : "token");
        }
        return rights;
    }

    private Optional<String> goodPass(Request request) {
        return Stream.of(requireNonNullElse(request.header("Cookie"), "").split(";", -1))
                .filter(cookie -> cookie.strip().startsWith(COOKIE))
                .map(cookie -> cookie.substring(cookie.indexOf('=') + 1).strip())
                .filter(pass -> !tokens.rightsOfPass(pass).isEmpty())
                .findFirst();
    }

    /** Who the browser's user said they were when they signed in. */
    @Nullable
    Person holder(Request request) {
        return goodPass(request).map(tokens::holderOf).orElse(null);
    }

    Set<Right> admitBrowser(Request request) {
        Optional<String> pass = goodPass(request);
        if (pass.isPresent()) {
            return tokens.rightsOfPass(pass.get());
        }
        link.printIfNoneValid();
        throw new HttpProblem(
                401,
                whereToFindIt()
                        + " The application's log also has a one-use sign-in link. A tool sends the token in the "
                        + Tokens.HEADER + " header.",
                "token");
    }

    private String whereToFindIt() {
        if (ownToken == null) {
            return "The tokens that work here are set in runboard.token and runboard.tokens.";
        }
        if (settings.token() == null && settings.jdbc() != null) {
            return "The token is in the table runboard_tokens of the application's database.";
        }
        return settings.token() != null
                ? "The token is the value of runboard.token in the application's configuration."
                : "The token is in the file " + settings.folder().getFileName()
                        + "/token under runboard.home (by default ~/.runboard), where the application runs.";
    }

    Response paste(Request request) throws IOException {
        if (ownToken == null) {
            throw new HttpProblem(404, "There is no sign-in by token here, because runboard.access is not token.");
        }
        SignIn given = Input.json(request, SignIn.class);
        String token = given.token().strip();
        if (!admitToken(token).contains(Right.VIEW)) {
            throw HttpProblem.lacks(Right.VIEW);
        }
        return withPass(Response.empty(204), token, Person.named(given.name()), request);
    }

    /** Empty if the link is stale; then a fresh one is in the log. */
    Optional<Response> followLink(Request request) {
        String code = Input.text(request, "code");
        if (ownToken == null || code == null) {
            return Optional.of(Response.redirect("runs"));
        }
        if (request.method().equals("GET") && link.redeem(code)) {
            return Optional.of(withPass(Response.redirect("runs"), ownToken.get(), holder(request), request));
        }
        link.printIfNoneValid();
        return Optional.empty();
    }

    /**
     * With no Path, a browser scopes the cookie to the folder of the sign-in address: the mount as the browser sees
     * it, whatever a proxy strips. Cookies ignore ports, so the name tells applications on one machine apart.
     */
    private Response withPass(Response response, String token, @Nullable Person holder, Request request) {
        String name = COOKIE
                + Integer.toHexString(settings.folder().getFileName().toString().hashCode());
        return response.with(
                "Set-Cookie",
                name + "=" + tokens.passFor(token, holder) + "; Max-Age=" + Tokens.PASS_LIFETIME.toSeconds()
                        + "; HttpOnly; SameSite=Strict" + (request.secure() ? "; Secure" : ""));
    }
}
