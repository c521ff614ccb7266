package dev.runboard.http;

import dev.runboard.access.HostRights;
import dev.runboard.access.Person;
import dev.runboard.access.Right;
import dev.runboard.settings.AccessMode;
import dev.runboard.settings.Settings;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides who a request is from and what it may do. Nothing with data in it is routed before this has said yes. */
final class Gate {
    static final String TOKEN_HEADER = "Runboard-Token";

    private final Settings settings;
    private final HostRights hostRights;
    private final TokenSignIn tokens;

    Gate(Settings settings, HostRights hostRights, TokenSignIn tokens) {
        this.settings = settings;
        this.hostRights = hostRights;
        this.tokens = tokens;
    }

    /** Whether the host's own sign-in has a say in this request. */
    boolean asksHost(Request request) {
        return settings.access() == AccessMode.HOST && request.header(TOKEN_HEADER) == null;
    }

    /** The caller's rights, of which there is at least one. */
    Set<Right> admit(Request request) {
        String token = request.header(TOKEN_HEADER);
        if (token != null) {
            return tokens.admitToken(token);
        }
        return switch (settings.access()) {
            case TOKEN -> tokens.admitBrowser(request);
            case HOST -> admitByHost(request);
            case LOCAL -> LocalAccess.admit(request);
        };
    }

    /** The host's user, and only if there is none the name that was given at sign-in. */
    @Nullable
    Person identify(Request request) {
        String user = request.userName();
        if (user != null) {
            return new Person(user, false);
        }
        return settings.access() == AccessMode.TOKEN && request.header(TOKEN_HEADER) == null
                ? tokens.holder(request)
                : null;
    }

    private Set<Right> admitByHost(Request request) {
        Set<Right> rights = hostRights.of(request);
        if (!rights.isEmpty()) {
            return rights;
        }
        if (request.userName() == null) {
            throw new HttpProblem(
                    401,
                    "Sign in to the application first. A tool sends a token from runboard.tokens in the " + TOKEN_HEADER
                            + " header.",
                    "host");
        }
        throw lacks(Right.VIEW);
    }

    static HttpProblem lacks(Right right) {
        return new HttpProblem(
                403,
                "You do not have the right \"" + right.label() + "\" in this console. It is given by runboard.roles."
                        + right.label() + ", the application's Authorizer, or a token in runboard.tokens.");
    }
}
