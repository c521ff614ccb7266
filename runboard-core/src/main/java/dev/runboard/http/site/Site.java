package dev.runboard.http.site;

import dev.runboard.access.Credentials;
import dev.runboard.board.RunningBoard;
import dev.runboard.host.Right;
import dev.runboard.http.Answering;
import dev.runboard.http.AssetSource;
import dev.runboard.http.HttpProblem;
import dev.runboard.http.Request;
import dev.runboard.http.Response;
import dev.runboard.http.Streams;
import dev.runboard.http.api.Api;
import dev.runboard.http.api.Route;
import dev.runboard.settings.InvalidSetting;
import dev.runboard.settings.Settings;
import dev.runboard.store.LogFormat;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.Ping;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadFactory;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** All that is served below the mount. */
public final class Site {
    private static final Ping PING = new Ping("runboard", LogFormat.VERSION);

    private final Settings settings;
    private final TokenSignIn signIn;
    private final Gate gate;
    private final Pages pages;
    private final Turnstile turnstile = new Turnstile();
    private final Streams streams;
    private final Api api;
    private final BiConsumer<Request, Set<Right>> onAdmitted;

    public Site(
            Settings settings,
            Credentials credentials,
            AssetSource assets,
            Supplier<RunningBoard> board,
            BiConsumer<Request, Set<Right>> onAdmitted,
            ThreadFactory threads) {
        this.onAdmitted = onAdmitted;
        this.settings = settings;
        signIn = new TokenSignIn(settings, credentials.tokens(), credentials.link(), credentials.ownToken());
        gate = new Gate(settings, credentials.hostRights(), signIn);
        pages = new Pages(assets);
        streams = new Streams(threads);
        api = new Api(settings, board, streams);
    }

    /** The routes below {@code api/} that stand behind the gate. */
    public List<Route> routes() {
        return api.routes();
    }

    /** Whether the host's own sign-in must have run before {@link #answer}. */
    public boolean asksHost(Request request) {
        String path = request.path();
        boolean holdsNoData = path.equals("/api/ping") || (!path.isEmpty() && Pages.isAsset(path.substring(1)));
        return gate.asksHost(request) && !holdsNoData;
    }

    /** Never throws. */
    public Response answer(Request request) {
        return Answering.guarded(() -> route(request));
    }

    /** Answers a request that another replica's gate has let through. Never throws. */
    public byte[] answerRelayed(byte[] parcel) {
        return api.answerRelayed(parcel);
    }

    private Response route(Request request) throws IOException {
        if (!settings.faults().isEmpty()) {
            // The values are for the log only, as anybody can read this.
            String keys = settings.faults().stream()
                    .map(InvalidSetting::key)
                    .distinct()
                    .collect(Collectors.joining(", "));
            throw new HttpProblem(
                    503,
                    "The console is closed because of an invalid setting: " + keys
                            + ". The application's log has the value and the remedy.");
        }

        boolean reads = request.method().equals("GET") || request.method().equals("HEAD");
        SameOrigin.check(request, reads);
        String path = request.path().isEmpty() ? "" : request.path().substring(1);

        if (path.equals("sign-in") && request.method().equals("POST")) {
            return signIn.paste(request);
        }
        Optional<Response> open = reads ? readOpenToAll(request, path) : Optional.empty();
        if (open.isPresent()) {
            return open.get();
        }
        if (reads && isGalleryVisit(request, path) && pageStatus(request, path) == 401) {
            // The page signs the reader in if need be, and comes back with the strict cookie.
            return pages.page(401, path);
        }
        if (path.startsWith("api/")) {
            return turnstile.pass(
                    () -> api.answer(request, path.substring("api/".length()), admit(request), gate.identify(request)));
        }
        if (reads) {
            return pages.page(pageStatus(request, path), path);
        }
        gate.admit(request);
        return new HttpProblem(405, "A page takes GET. The API is below api/.")
                .response()
                .with("Allow", "GET");
    }

    /** Whether a browser has been sent to a page or a report of the gallery. */
    private static boolean isGalleryVisit(Request request, String path) {
        String accepted = request.header("Accept");
        return path.startsWith("api/gallery/")
                && accepted != null
                && accepted.startsWith("text/html,application/xhtml");
    }

    private Set<Right> admit(Request request) {
        Set<Right> rights = gate.admit(request);
        onAdmitted.accept(request, rights);
        return rights;
    }

    private Optional<Response> readOpenToAll(Request request, String path) throws IOException {
        if (path.equals("api/ping")) {
            return Optional.of(Response.json(200, PING));
        }
        if (Pages.isAsset(path)) {
            return Optional.of(pages.asset(request, path));
        }
        if (path.equals("sign-in")) {
            Optional<Response> followed = signIn.followLink(request);
            return followed.isPresent() ? followed : Optional.of(pages.page(401, path));
        }
        if (path.isEmpty()) {
            String lastSegment = settings.path().substring(settings.path().lastIndexOf('/') + 1);
            return Optional.of(Response.redirect(request.path().isEmpty() ? lastSegment + "/runs" : "runs"));
        }
        return Optional.empty();
    }

    /**
     * Somebody who is turned away still gets the empty page, which asks the API why and shows the sign-in form in
     * place. So the address is kept, and a link from another site works although it came without the strict cookie.
     */
    private int pageStatus(Request request, String path) {
        try {
            return !admit(request).contains(Right.VIEW) ? 403 : Pages.isPage(path) ? 200 : 404;
        } catch (HttpProblem turnedAway) {
            return turnedAway.status;
        } catch (Refusal noDatabase) {
            return HttpProblem.of(noDatabase).status;
        }
    }

    public boolean hasOpenStreams() {
        return streams.anyOpen();
    }

    /** Ends the open streams, and refuses new ones. */
    public void endStreams() {
        streams.close();
    }
}
