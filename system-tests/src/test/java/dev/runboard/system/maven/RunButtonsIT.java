package dev.runboard.system.maven;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.the;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunMode;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.system.harness.Chromium;
import dev.runboard.wire.RunList;
import dev.runboard.wire.RunnerState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A developer's round with a resident runner, on a Maven project of two modules that does not depend on Runboard. */
class RunButtonsIT {
    private static final String TEA = "cafe.TillTest#chargesForTea";

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @TempDir
    Path folder;

    @Test
    void aBrokenTestFailsABrokenBuildTurnsTheStripRedAndOnceBothAreFixedReRunFailedIsGreen() throws IOException {
        Path project = MavenBuild.copyOf("cafe", folder.resolve("the cafe"));
        Path prices = project.resolve("menu/src/main/java/cafe/Prices.java");
        Path offer = project.resolve("till/target/test-classes/offer.txt");
        try (StandaloneBoard board = new StandaloneBoard(folder.resolve("home"));
                ResidentRunner runner = new ResidentRunner(project, folder.resolve("home"))) {
            Page page = board.openIn(chromium);
            Locator redStrip = page.locator("rb-status-strip[broken]");
            assertThat(runner.awaitOn(board, RunnerState.READY).tests()).isEqualTo(2);
            assertThat(the(page, AriaRole.BUTTON, "cafe: Run all · cold")).isVisible();
            assertThat(board.api.get("/api/runs", RunList.class).runs()).isEmpty();

            // The compiler has copied this constant into the test's class, in another module. The click does not wait.
            edit(prices, "TEA = 3", "TEA = 4");
            RunSummary failed = runBy(page, "cafe: Run all · cold", board);
            assertThat(board.outline(failed, TestCase.class))
                    .extracting(TestCase::identity, TestCase::outcome)
                    .containsExactlyInAnyOrder(
                            tuple(TEA, Outcome.FAILED), tuple("cafe.TillTest#opens", Outcome.PASSED));
            assertThat(page.getByText("expected: <3> but was: <4>").first()).isVisible();
            assertThat(redStrip).hasCount(0);
            assertThat(offer).exists();

            Files.delete(project.resolve("till/src/test/resources/offer.txt"));
            edit(prices, "TEA = 4", "CHAI = 4");
            runner.awaitOn(board, RunnerState.BUILD_FAILED);
            assertThat(redStrip).hasCount(1);
            press(page, "Build failed");
            Locator errors = the(page, AriaRole.DIALOG, "Build failed");
            assertThat(errors).containsText("till/src/test/java/cafe/TillTest.java:10");
            assertThat(errors).containsText("cannot find symbol");

            edit(prices, "CHAI = 4", "TEA = 3");
            runner.awaitOn(board, RunnerState.READY);
            assertThat(redStrip).hasCount(0);
            assertThat(errors).isHidden();
            assertThat(offer).doesNotExist();
            assertThat(board.api.get("/api/runs", RunList.class).runs())
                    .as("A rebuild runs nothing")
                    .hasSize(1);

            press(page, "Warm");
            RunSummary passed = runBy(page, "Re-run failed · warm", board);
            assertThat(passed.status()).isEqualTo(RunStatus.PASSED);
            assertThat(passed.runner().mode()).isEqualTo(RunMode.WARM);
            assertThat(board.outline(passed, TestCase.class))
                    .extracting(TestCase::identity)
                    .containsExactly(TEA);
            assertThat(page.locator("rb-run-header")).containsText("1 passed");
        }
    }

    /** The file keeps its time, as one seems to that was saved while the compiler ran. Maven alone would overlook it. */
    private void edit(Path source, String from, String to) throws IOException {
        Path draft = Files.writeString(
                folder.resolve("draft"), Files.readString(source).replace(from, to));
        Files.setLastModifiedTime(draft, Files.getLastModifiedTime(source));
        Files.move(draft, source, StandardCopyOption.ATOMIC_MOVE);
    }

    private static RunSummary runBy(Page page, String button, StandaloneBoard board) {
        String before = page.url().replaceFirst("\\?.*", "");
        press(page, button);
        page.waitForURL(address ->
                address.contains("/runs/") && !address.replaceFirst("\\?.*", "").equals(before));
        return board.api.awaitEnd(Chromium.runShownIn(page));
    }
}
