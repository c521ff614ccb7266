package dev.runboard.http.api;

import dev.runboard.board.Whereabouts;
import dev.runboard.http.HttpProblem;
import dev.runboard.http.Response;
import dev.runboard.http.api.Route.Call;
import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.replicas.Replica;
import dev.runboard.wire.StartRequest;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Has each call answered at its route's place. Nothing else in this package knows of replicas. */
final class Relaying {
    /** Above a runner's largest list of tests. */
    private static final int MOST_ANSWER = 80 << 20;

    private record Answer(int status, Map<String, String> headers) {}

    private Relaying() {}

    static Response answer(Route route, Call call) throws IOException {
        Whereabouts where = call.board().whereabouts();
        if (!where.isShared()) {
            return route.handler().answer(call);
        }
        if (route.place() != Place.BY_START_REQUEST
                && target(route.place(), call, where, new byte[0]).get().equals(Optional.of(where.self()))) {
            return here(route, call);
        }
        byte[] body = route.body().read(call.request());
        byte[] parcel = RelayedRequest.pack(call, body);
        Optional<byte[]> answer = where.relay().call(target(route.place(), call, where, body), parcel);
        return answer.isPresent() ? unpack(answer.get()) : here(route, call.with(new RelayedRequest(parcel)));
    }

    private static Supplier<Optional<Replica>> target(Place place, Call call, Whereabouts where, byte[] body) {
        return switch (place) {
            case HERE -> () -> Optional.of(where.self());
            case COORDINATOR -> where::coordinator;
            case HOLDER -> () -> Optional.of(where.holderOf(call.id()));
            case BY_START_REQUEST -> starter(body, where);
        };
    }

    private static Supplier<Optional<Replica>> starter(byte[] body, Whereabouts where) {
        try {
            StartRequest wanted = Json.read(body, StartRequest.class);
            return wanted.runner() != null ? where::coordinator : () -> Optional.of(where.at(wanted.version()));
        } catch (MalformedJsonException forTheRouteToWord) {
            return () -> Optional.of(where.self());
        }
    }

    /** The caller's next request may reach another replica, which must show what this one has changed. */
    static Response here(Route route, Call call) throws IOException {
        Response response = route.handler().answer(call);
        if (route.place() == Place.COORDINATOR && !route.method().equals("GET")) {
            call.board().shareOverview();
        }
        return response;
    }

    static byte[] pack(Response response) {
        Response fit = response.body().length <= MOST_ANSWER
                ? response
                : new HttpProblem(
                                503,
                                "The answer is larger than the " + (MOST_ANSWER >> 20)
                                        + " MB that replicas pass to each other. Ask the coordinator, which api/replicas names.")
                        .response();
        return Parcel.of(new Answer(fit.status(), fit.headers()), fit.body());
    }

    private static Response unpack(byte[] parcel) {
        Answer head = Parcel.head(parcel, Answer.class);
        return Response.of(
                head.status(), head.headers(), Arrays.copyOfRange(parcel, Parcel.bodyStart(parcel), parcel.length));
    }
}
