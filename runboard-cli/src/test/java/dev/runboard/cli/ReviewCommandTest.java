package dev.runboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.model.Review;
import dev.runboard.model.ReviewClass;
import dev.runboard.model.RunSummary;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class ReviewCommandTest extends OnABoard {
    @Test
    void itReviewsUnderTheLoginNameAndReplacesAReviewOnlyByItsRevision() throws IOException {
        new Published("till", null).test("Adds", "wrong").sealed().to(board, "r1");
        assertThat(board.command("run-status", "r1", "--text").out(0)).containsPattern("Review +none yet");
        assertThat(board.command("review", "r1", "--as", "bug").trouble()).contains("product-bug, test-bug");
        assertThat(board.command("review", "r1", "--note", "x").trouble()).contains("--as");

        assertThat(board.command("review", "r1", "--as", "product-bug", "--note", "Twice\u0007")
                        .json(RunSummary.class)
                        .standing()
                        .review())
                .extracting(Review::verdict, Review::by, Review::selfGiven)
                .containsExactly(ReviewClass.PRODUCT_BUG, System.getProperty("user.name"), true);
        assertThat(board.command("run-status", "r1", "--text").out(0))
                .containsSubsequence("failed", "product bug", "(self-given)", "Twice\\u0007");

        assertThat(board.command("review", "r1", "--as", "flaky").trouble()).contains("Twice", "--replace 1");
        assertThat(board.command("review", "r1", "--as", "flaky", "--replace", "2")
                        .trouble())
                .contains("revision 1");
        board.command("review", "r1", "--as", "flaky", "--replace", "1").out(0);
        assertThat(board.command("review", "r1", "--text").out(0)).containsSubsequence("1. product bug", "2. flaky");
    }
}
