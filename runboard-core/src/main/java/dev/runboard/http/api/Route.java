package dev.runboard.http.api;

import dev.runboard.access.Person;
import dev.runboard.board.Coordinator;
import dev.runboard.board.RunningBoard;
import dev.runboard.host.Right;
import dev.runboard.http.Input;
import dev.runboard.http.Request;
import dev.runboard.http.Response;
import java.io.IOException;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A route of the API.
 *
 * @param template the path below {@code api/}, where {@code {id}} stands for one segment and a last {@code *} for the rest
 * @param body reads the body, within the route's limit, where it has to go to another replica
 */
public record Route(String method, String template, Right right, Place place, Body body, Handler handler) {

    /** A route that any replica answers. */
    Route(String method, String template, Right right, Handler handler) {
        this(method, template, right, Place.HERE, handler);
    }

    Route(String method, String template, Right right, Place place, Handler handler) {
        this(method, template, right, place, Input::usualBody, handler);
    }

    /** Reads a body whole, or refuses it. */
    @FunctionalInterface
    interface Body {
        byte[] read(Request request) throws IOException;
    }

    /** Answers a request that the gate has let through. */
    @FunctionalInterface
    interface Handler {
        Response answer(Call call) throws IOException;
    }

    /** A request with what the gate and the router found out. A part that the template lacks is empty. */
    record Call(
            Request request,
            String id,
            String rest,
            Set<Right> rights,
            @Nullable Person person,
            Supplier<RunningBoard> boardOnDemand) {
        /** Starts the board, unless it runs already. */
        RunningBoard board() {
            return boardOnDemand.get();
        }

        /** Refuses on any replica but the coordinator. */
        Coordinator coordinator() {
            return board().coordinator();
        }

        Call with(Request other) {
            return new Call(other, id, rest, rights, person, boardOnDemand);
        }

        /** The host's user, or else the name given at sign-in, marked as such. */
        @Nullable
        String userName() {
            return person == null ? null : person.label();
        }
    }

    /** Null if the path is another route's. */
    @Nullable
    Call match(Request request, String path, Set<Right> rights, @Nullable Person person, Supplier<RunningBoard> board) {
        String[] wanted = template.split("/", -1);
        String[] given = path.split("/", template.endsWith("*") ? wanted.length : -1);
        if (given.length != wanted.length) {
            return null;
        }
        String id = "";
        for (int i = 0; i < wanted.length; i++) {
            if (wanted[i].equals("{id}") && !given[i].isEmpty()) {
                id = given[i];
            } else if (!wanted[i].equals("*") && !wanted[i].equals(given[i])) {
                return null;
            }
        }
        return new Call(request, id, template.endsWith("*") ? given[given.length - 1] : "", rights, person, board);
    }
}
