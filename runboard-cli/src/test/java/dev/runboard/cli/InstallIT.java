package dev.runboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallIT {
    @TempDir
    Path home;

    private String run(Map<String, String> environment, String... command) throws IOException {
        try (Launched launched = new Launched(home, environment, List.of(command))) {
            assertThat(launched.exitCode()).as(launched.err()).isZero();
            assertThat(launched.err()).isEmpty();
            return launched.out();
        }
    }

    @Test
    void theInstalledLauncherWorksThroughALinkSurvivesAnUpdateAndLoadsJettyOnlyForTheBoard() throws Exception {
        String prefix = home.resolve("my tools").toString();
        assertThat(run(Map.of(), "../scripts/install", "--no-build", prefix)).containsPattern("Installed runboard \\d");
        String link = Files.createSymbolicLink(home.resolve("rb"), Path.of("my tools/bin/runboard"))
                .toString();

        try (Launched board = new Launched(home, Map.of(), List.of(link, "ui", "-np0"))) {
            board.url();
            run(Map.of(), "../scripts/install", "--no-build", prefix);
            assertThat(board.isAlive()).isTrue();
            assertThat(board.stop()).isZero();
        }
        assertThat(run(Map.of("RUNBOARD_JAVA_OPTS", "-verbose:class"), link, "--help"))
                .contains("Usage: runboard", "dev.runboard.cli.ui.UiCommand")
                .doesNotContain("org.eclipse.jetty");
    }
}
