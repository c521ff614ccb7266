package dev.runboard.engine;

import static dev.runboard.engine.Recording.step;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.capture.Text;
import dev.runboard.event.StepEvent.Checked;
import dev.runboard.event.TestEvent;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.masking.EventMasker;
import dev.runboard.masking.Masking;
import dev.runboard.model.Failure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What the engine emits, as a run's masker leaves it. */
class RecordedSecretsTest {
    private record Login(String user, String key) {}

    private record Conf(String url, Login credentials) {}

    private record Password(String value) {}

    private record Pin(int digits) {}

    private record BoardingPass(String flight, String seat) {}

    private record SessionCookie(String label, String content) {}

    private final EventMasker masker = new Masking(List.of("vault"), List.of()).newMasker();

    @Test
    void aFailedCheckTellsNothingThatIsNestedUnderASecretKey() {
        Recording run = step(t -> {
            t.softly().check("conf", new Conf("u", new Login("a", "zq\"}1")), new Conf("u", new Login("a", "zq2")));
        });

        assertThat(stored(run)).doesNotContain("zq");
        assertThat(failure(run).message())
                .isEqualTo("conf: expected {url=\"u\", credentials=•••••}, got {url=\"u\", credentials=•••••}");
        assertThat(failure(run).hint()).isEqualTo("They first differ at credentials.");
        assertThat(stored(step(t -> t.check("conf", Map.of("vault", List.of(List.of("zq3"), "zq4")), 1))))
                .doesNotContain("zq");
    }

    @Test
    void aTypeNamedLikeASecretIsMasked() {
        Recording run = step(t -> {
            t.note(
                    "values",
                    List.of(
                            new Password("zq1"),
                            new Pin(987654),
                            new SessionCookie("a", "zq2"),
                            new BoardingPass("LH1", "12A")));
            t.checkTable("rows", List.of(new Password("zq3")), List.of(new Password("zq3")));
            t.check("typed", new Password("zq4"), new Password("zq5"));
        });

        assertThat(stored(run)).doesNotContain("zq", "987654").contains("12A");
    }

    @Test
    void theValueOfAPairIsMaskedByItsName() {
        var valueFirst = new LinkedHashMap<String, String>();
        valueFirst.put("value", "zq1");
        valueFirst.put("name", "X-Api-Key");

        assertThat(stored(step(t -> t.check("headers", valueFirst, Map.of("name", "Accept", "value", "text/html")))))
                .doesNotContain("zq")
                .contains("X-Api-Key", "text/html");
    }

    @Test
    void stringsNestedUnderASecretKeyAreLearntButNotWhoseTheyAre() {
        stored(step(t -> {
            t.note("conf", new Conf("u", new Login("ann@example.com", "k-11111111")));
            t.log("{\"credentials\":{\"user\":\"bob@example.com\",\"key\":\"k-22222222\"}}");
            t.note("page", Map.of("nextPageToken", "2027-01-02"));
        }));

        assertThat(masker.mask("k-11111111 k-22222222 ann@example.com bob@example.com 2027-01-02"))
                .isEqualTo("••••• ••••• ann@example.com bob@example.com 2027-01-02");
    }

    @Test
    void aKnownSecretThatIsCutInTwoIsStillMasked() {
        String secret = "zq-" + "0123456789".repeat(30);
        masker.register(secret);

        assertThat(stored(step(t -> t.log("x".repeat(Text.LIMIT - 200) + secret))))
                .contains("xxx•••••… (103 more");
    }

    @Test
    void aStatusIsShownWhateverTheCheckIsCalled() {
        Recording run = step(t -> t.check("status without a token", 401, 200));

        assertThat(failure(run).message()).isEqualTo("status without a token: expected 401, got 200");
        assertThat(((Checked) masker.mask(run.all(Checked.class).get(0)).event())
                        .comparison()
                        .actual()
                        .intValue())
                .isEqualTo(200);
    }

    @Test
    void anUnexpectedExceptionIsShownWhateverTheCheckIsCalled() {
        Failure failure = failure(step(t -> t.checkThrows("wrong password", IllegalArgumentException.class, () -> {
            throw new NullPointerException("encoder is null");
        })));

        assertThat(failure.message())
                .isEqualTo(
                        "wrong password: expected IllegalArgumentException, got java.lang.NullPointerException: encoder is null");
        assertThat(failure.stack()).contains("RecordedSecretsTest");
    }

    @Test
    void aCheckThatIsMaskedByItsNameSaysSo() {
        for (Failure failure : List.of(
                failure(step(t -> t.check("cvv", 123, 124))),
                failure(step(t -> t.check("login with pin", 1234, 1235))),
                failure(step(t -> t.check("new password", "a", "b"))))) {
            assertThat(failure.actual().asText()).isEqualTo(Masking.MASK);
            assertThat(failure.message()).endsWith(" is not as expected");
            assertThat(failure.hint()).contains("named like a secret");
        }
    }

    private Failure failure(Recording run) {
        return ((AttemptFinished) masker.mask(run.end()).event()).failure();
    }

    private String stored(Recording run) {
        return run.events().stream()
                .filter(event -> !(event instanceof TestEvent.SourceCaptured))
                .map(event -> new String(masker.mask(event).json(), UTF_8))
                .collect(Collectors.joining("\n"));
    }
}
