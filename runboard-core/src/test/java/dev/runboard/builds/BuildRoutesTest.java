package dev.runboard.builds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.Runboard;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.http.Response;
import dev.runboard.json.Json;
import dev.runboard.model.Checkout;
import dev.runboard.wire.Board;
import dev.runboard.wire.BuildEntry;
import dev.runboard.wire.BuildError;
import dev.runboard.wire.BuildReport;
import dev.runboard.wire.BuildState;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildRoutesTest {
    private static final BuildError ERROR = new BuildError("src/Till.java", 3, 9, "cannot find symbol\n  symbol: x");

    @TempDir
    Path home;

    private TestConsole console;

    @BeforeEach
    void open() {
        console = new TestConsole(home, Runboard.builder(), "access=local");
    }

    @AfterEach
    void close() {
        console.close();
    }

    private Response put(
            String id,
            String path,
            String reporter,
            BuildState state,
            List<BuildError> errors,
            @Nullable String output) {
        Checkout checkout = new Checkout("acme/shop", path, "main", null);
        return console.send(PlainRequest.put(
                "/api/builds/" + id,
                Json.write(new BuildReport("shop", checkout, state, reporter, 1, 2L, null, errors, null, output))));
    }

    private Response put(String id, String path, String reporter, BuildState state) {
        return put(id, path, reporter, state, state == BuildState.FAILED ? List.of(ERROR) : List.of(), null);
    }

    private List<BuildEntry> onBoard() {
        return console.get("/api/board", Board.class).builds();
    }

    @Test
    void aBrokenBuildMarksItsOwnCheckoutUntilItIsFixed() {
        put("a", "/one", "watch", BuildState.FAILED);
        put("b", "/two", "watch", BuildState.OK);

        assertThat(onBoard())
                .extracting(BuildEntry::id, BuildEntry::suiteKey, BuildEntry::state, BuildEntry::errors)
                .containsExactly(
                        tuple("a", "acme/shop:shop", BuildState.FAILED, 1),
                        tuple("b", "acme/shop:shop", BuildState.OK, 0));
        assertThat(console.get("/api/builds/a", BuildReport.class).errors()).containsExactly(ERROR);

        put("a", "/one", "watch", BuildState.OK);
        assertThat(onBoard()).extracting(BuildEntry::state).containsExactly(BuildState.OK, BuildState.OK);
    }

    @Test
    void twoReportersOfOneCheckoutAreOneEntryWhichOutlivesEither() {
        put("a", "/one", "resident", BuildState.FAILED);
        put("b", "/one", "watch", BuildState.FAILED);
        assertThat(onBoard()).extracting(BuildEntry::reporter).containsExactly("watch");

        assertThat(console.send(new PlainRequest("DELETE", "/api/builds/b")).status())
                .isEqualTo(204);
        assertThat(onBoard()).extracting(BuildEntry::reporter).containsExactly("resident");
    }

    @Test
    void aReportLastsOnlyWhileItIsRepeated() {
        put("dead", "/one", "watch", BuildState.FAILED);
        put("alive", "/two", "watch", BuildState.FAILED);
        console.clock.advance(Duration.ofSeconds(20));
        put("alive", "/two", "watch", BuildState.FAILED);
        console.clock.advance(Duration.ofSeconds(20));

        assertThat(onBoard()).extracting(BuildEntry::id).containsExactly("alive");
        assertThat(TestConsole.problem(404, console.send(PlainRequest.get("/api/builds/dead"))))
                .contains("has stopped");
    }

    @Test
    void aReportIsMaskedAndBoundedAndStillCountsEveryError() {
        BuildError leaky = new BuildError(null, null, null, "password=hunter2xyz " + "word ".repeat(600));
        put(
                "a",
                "/one",
                "watch",
                BuildState.FAILED,
                Collections.nCopies(70, leaky),
                "line\n".repeat(9_000) + "https://bob:s3cr3tpw@example.com/ ends");

        BuildReport kept = console.get("/api/builds/a", BuildReport.class);
        assertThat(kept.errors())
                .hasSize(50)
                .allSatisfy(error ->
                        assertThat(error.message()).doesNotContain("hunter2xyz").hasSizeLessThan(2_100));
        assertThat(kept.output()).doesNotContain("s3cr3tpw").endsWith(" ends").hasSizeLessThanOrEqualTo(16_000);
        assertThat(onBoard()).extracting(BuildEntry::errors).containsExactly(70);
    }

    @Test
    void whatIsNoReportIsRefusedWithTheReason() {
        assertThat(TestConsole.problem(400, console.send(PlainRequest.put("/api/builds/a", "{}".getBytes(UTF_8)))))
                .contains("suite");
        assertThat(TestConsole.problem(400, put("a", "/one", "ci", BuildState.OK)))
                .contains("Use \"watch\" or \"resident\"");
        assertThat(TestConsole.problem(400, put("a.b", "/one", "watch", BuildState.OK)))
                .contains("letters, digits");
        assertThat(onBoard()).isEmpty();
    }
}
