package dev.runboard.http.site;

import dev.runboard.access.HostRights;
import dev.runboard.access.Person;
import dev.runboard.access.Tokens;
import dev.runboard.host.Right;
import dev.runboard.http.HttpProblem;
import dev.runboard.http.Request;
import dev.runboard.settings.AccessMode;
import dev.runboard.settings.Settings;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides who a request is from and what it may do. Nothing with data in it is routed before this has said yes. */
final class Gate {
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
        return settings.access() == AccessMode.HOST && request.header(Tokens.HEADER) == null;
    }

    /** The caller's rights, of which there is at least one. */
    Set<Right> admit(Request request) {
        String token = request.header(Tokens.HEADER);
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
        return settings.access() == AccessMode.TOKEN && request.header(Tokens.HEADER) == null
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
                    "Sign in to the application first. A tool sends a token from runboard.tokens in the "
                            + Tokens.HEADER + " header.",
                    "host");
        }
        throw HttpProblem.lacks(Right.VIEW);
    }
}
