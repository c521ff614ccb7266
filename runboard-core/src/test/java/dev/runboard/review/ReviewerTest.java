package dev.runboard.review;

import static dev.runboard.fixtures.TestConsole.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.fixtures.PlainRequest;
import dev.runboard.http.Response;
import dev.runboard.json.Json;
import dev.runboard.model.Review;
import dev.runboard.wire.Session;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReviewerTest extends OnAConsole {
    private Response signIn(String name) {
        return console.post("/sign-in", "{\"token\":\"let-me-in\",\"name\":\"" + name + "\"}");
    }

    private String cookieOf(String name) {
        return signIn(name).headers().get("Set-Cookie").split(";", -1)[0];
    }

    private static PlainRequest asBob(int revision, String cookie) {
        return reviewOf("a", "{'verdict':'flaky','name':'Bob','revision':" + revision + "}")
                .with("Cookie", cookie);
    }

    @Test
    void theHostsUserComesBeforeTheNameAtSignInAndThatBeforeTheNameInTheReview() {
        fail("a");
        restart("access=token", "token=let-me-in");

        assertThat(List.of(
                        accepted(console.send(asBob(0, cookieOf(" ")))),
                        accepted(console.send(asBob(1, cookieOf("Zoë; A=.")))),
                        accepted(console.send(asBob(2, cookieOf("Zoë")).as("alice")))))
                .extracting(Review::by, Review::selfGiven)
                .containsExactly(tuple("Bob", true), tuple("Zoë; A=.", true), tuple("alice", false));
        Response session = console.send(PlainRequest.get("/api/session").with("Cookie", cookieOf("Zoë")));
        assertThat(Json.read(session.body(), Session.class).user()).isEqualTo("Zoë (self-given)");
    }

    @Test
    void aCookieWhoseNameWasChangedLetsNobodyInAndATokenForPublishingCannotReview() {
        fail("a");
        restart("access=token", "token=let-me-in", "tokens=view+run+publish:for-ci");

        problem(401, console.send(asBob(0, cookieOf("A").replace(".41.", ".42."))));
        problem(401, console.send(asBob(0, cookieOf("A").replace(".41.", "."))));
        assertThat(problem(400, signIn("x".repeat(61)))).contains("at most 60");
        assertThat(problem(403, console.send(asBob(0, "").with("Runboard-Token", "for-ci"))))
                .contains("manage");
    }
}
