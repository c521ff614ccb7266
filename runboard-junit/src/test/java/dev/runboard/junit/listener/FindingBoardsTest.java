package dev.runboard.junit.listener;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.announce.Announcement;
import dev.runboard.announce.Announcements;
import dev.runboard.checkout.Checkouts;
import dev.runboard.junit.fixtures.LoopbackBoard;
import dev.runboard.junit.launch.Starter;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class FindingBoardsTest extends WithBoard {
    private Launches unconfigured() {
        return new Launches(folder.resolve("home"));
    }

    private void announce(LoopbackBoard announced, Path checkout) throws IOException {
        Announcements.write(
                folder.resolve("home"),
                new Announcement(
                        announced.url(),
                        LoopbackBoard.TOKEN,
                        ProcessHandle.current().pid(),
                        folder,
                        checkout));
    }

    @Test
    void aRunGoesToEveryStandAloneBoardAndToTheHostsOfItsOwnCheckout() throws IOException {
        Path here = Path.of("").toRealPath();
        try (LoopbackBoard host = new LoopbackBoard(folder.resolve("host"));
                LoopbackBoard stranger = new LoopbackBoard(folder.resolve("stranger"))) {
            announce(board, null);
            announce(
                    host,
                    Checkouts.containing(here)
                            .map(checkout -> Path.of(checkout.path()))
                            .orElse(here));
            announce(stranger, folder);

            unconfigured()
                    .set("token", "meant-for-another")
                    .set("results", folder.resolve("results"))
                    .run(Passing.class);

            assertThat(board.onlyRun().status()).isEqualTo(RunStatus.PASSED);
            assertThat(host.onlyRun().status()).isEqualTo(RunStatus.PASSED);
            assertThat(stranger.requests).isEmpty();
            assertThat(board.requests).noneMatch(request -> request.contains("meant-for-another"));
            assertThat(folder.resolve("results")).isDirectoryRecursivelyContaining("glob:**.ndjson");
        }
    }

    @Test
    void aSetUrlBorrowsOnlyTheTokenThatWasAnnouncedForIt() throws IOException {
        announce(board, null);
        try (LoopbackBoard other = new LoopbackBoard(folder.resolve("other"))) {
            Launches toOther = unconfigured().set("url", other.url());
            toOther.run(Passing.class);

            assertThat(other.requests).allMatch(request -> request.endsWith(" null"));
            assertThat(toOther.complaints).singleElement().asString().contains(other.url(), "401", "runboard.token");
            assertThat(board.requests).isEmpty();
        }
        unconfigured().set("url", board.url() + "/").run(Passing.class);
        assertThat(board.onlyRun().status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void aRedirectIsNotFollowed() throws IOException {
        try (LoopbackBoard elsewhere = new LoopbackBoard(folder.resolve("elsewhere"))) {
            board.trouble = (exchange, real) -> {
                exchange.getResponseHeaders().add("Location", elsewhere.url() + exchange.getRequestURI());
                return exchange.getRequestMethod().equals("GET") ? real.call() : 307;
            };
            launches.run(Passing.class);

            assertThat(elsewhere.requests).isEmpty();
            assertThat(launches.complaints).singleElement().asString().contains("307");
        }
    }

    @Test
    void whatIsNoBoardGetsNoTokenAndTheFolderGetsTheRun() {
        board.trouble = (exchange, real) -> 200;
        launches.set("results", folder.resolve("results")).run(Passing.class);

        assertThat(board.requests).containsExactly("GET /api/ping null");
        assertThat(launches.complaints)
                .singleElement()
                .asString()
                .contains("No board answers at " + board.url(), "runboard.url");
        assertThat(folder.resolve("results")).isDirectoryRecursivelyContaining("glob:**.ndjson");
    }

    @Test
    void anAnnouncedBoardThatDoesNotAnswerIsPassedOverInSilence() throws IOException {
        announce(board, null);
        board.trouble = (exchange, real) -> 503;
        Launches quiet = unconfigured();

        assertThat(quiet.run(Passing.class).getTestsSucceededCount()).isEqualTo(1);
        assertThat(quiet.complaints).isEmpty();
    }

    @Test
    void switchedOffItNeitherAsksNorWrites() {
        launches.set("enabled", false).set("results", folder.resolve("results")).run(Passing.class);

        assertThat(board.requests).isEmpty();
        assertThat(folder.resolve("results")).doesNotExist();
    }

    @Test
    void anInvalidSettingIsExplainedAndSendsTheRunNowhereElse() throws IOException {
        announce(board, null);
        launches.set("url", "the board").run(Passing.class);

        assertThat(launches.complaints).singleElement().asString().contains("runboard.url=the board is invalid");
        assertThat(board.requests).isEmpty();
    }

    @Test
    void aFolderThatCannotBeWrittenIsExplained() throws IOException {
        Launches blocked = unconfigured().set("results", Files.createFile(folder.resolve("a-file")));
        blocked.run(Passing.class);

        assertThat(blocked.complaints).singleElement().asString().contains("cannot be written", "runboard.results");
    }

    static class Launching {
        static volatile Launches launches;

        @Test
        void runsALauncher() {
            launches.run(Passing.class);
        }
    }

    @Test
    void aLauncherThatATestRunsIsNoPartOfTheRun() {
        Launching.launches = launches;
        launches.run(Launching.class);

        assertThat(board.outline(TestCase.class)).extracting(TestCase::name).containsExactly("runsALauncher()");
    }

    @Test
    void aRunIdOfAnyTextJoinsLaunchesAndSettingsLabelTheRun() {
        launches.set("run-id", "PR #12 / attempt 1")
                .set("tag", "nightly")
                .set("suite", "shop")
                .set("launched-by", "Alice")
                .set("linger-seconds", 1);
        launches.run(Passing.class);
        launches.run(Passing.class);

        until(() -> !board.onlyRun().live());
        RunSummary run = board.onlyRun();
        assertThat(run.id()).startsWith("PR-12-attempt-1-");
        assertThat(run)
                .extracting(RunSummary::suite, RunSummary::tag, RunSummary::status)
                .containsExactly("shop", "nightly", RunStatus.PASSED);
        assertThat(run.origin().user()).isEqualTo("Alice");
        assertThat(run.counts().passed()).isEqualTo(2);
    }

    @Test
    void aRunFromAnIdeIsPartialAndOneForMutationTestingIsNotPublished() {
        launches.by(Starter.MUTATION_TESTING).run(Passing.class);
        launches.by(Starter.IDE).run(Passing.class);

        assertThat(board.onlyRun().partial()).isTrue();
        assertThat(board.onlyRun().origin().via()).isEqualTo("ide");
        assertThat(board.onlyRun().status()).isEqualTo(RunStatus.PASSED);
    }
}
