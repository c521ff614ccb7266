package dev.runboard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.model.PublicationState;
import dev.runboard.wire.PublishAnswer;
import dev.runboard.wire.PublishAnswers;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class PublishCommandTest extends OnABoard {
    private String ran(String scenario) throws IOException {
        board.command("run", scenario);
        return board.runs().get(0).id();
    }

    @Test
    void itPublishesWhatMayBeSaysWhyNotOfTheRestAndThenTakesTheWorklist() throws IOException {
        String passed = ran("Cart/Is empty");
        String failed = ran("Till/Adds Bob's | items");

        assertThat(board.command("publish", failed, passed, "--wait", "--text").out(1))
                .contains(
                        failed + "  refused: It did not pass", passed + "  published: " + board.url + "/api/gallery/");
        board.command("review", failed, "--as", "flaky").out(0);
        assertThat(board.command("publish", "--all", "--wait")
                        .json(PublishAnswers.class)
                        .runs())
                .extracting(PublishAnswer::run, answer -> answer.publication().state())
                .containsExactly(tuple(failed, PublicationState.PUBLISHED));

        assertThat(board.command("publish", "--all", "--text").out(0)).contains("No run is waiting");
        assertThat(board.command("publish", passed, "--text").out(0)).contains("already published");
        assertThat(board.command("run-status", passed, "--text").out(0)).contains("published: " + board.url);
        assertThat(board.call("gallery/index.html", null)).contains("1 passed", "1 failed", "flaky");
    }

    @Test
    void itWaitsForAFailureAndNeedsEitherRunsOrAll() throws IOException {
        String passed = ran("Cart/Is empty");
        Files.writeString(home.resolve("shop/published"), "in the way");

        assertThat(board.command("publish", passed, "--wait", "--text").out(1))
                .contains("failed: The report could not be written");
        assertThat(board.command("publish").trouble()).contains("--all");
        assertThat(board.command("publish", passed, "--all").trouble()).contains("not both");
    }
}
