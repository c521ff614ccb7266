package dev.runboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class TerminalIT extends OnABoard {
    @Test
    void aSignalGivesUpThePlaceInTheQueueAndStillWritesTheFiles() throws Exception {
        board.call("runs", "{\"scenarios\":[\"Slow/Waits\"]}");
        Path junit = home.resolve("smoke.xml");
        try (Launched run = Launched.jar(home, Map.of(), "run", "-f", "Cart", "--junit", junit.toString())) {
            Launched.eventually(() -> entered.getCount() == 0 && run.err().contains("queued behind 1 run,"));

            assertThat(run.stop()).as(run.err()).isEqualTo(1);
            assertThat(run.out()).contains("\"status\":\"cancelled\"").doesNotContain("startedAt");
            assertThat(run.err()).contains("gives up its place in line");
            assertThat(junit).content().contains("runboard.cancelledRun");
            assertThat(board.runs())
                    .map(RunSummary::status)
                    .containsExactlyInAnyOrder(RunStatus.CANCELLED, RunStatus.RUNNING);
        }
    }

    /** The options are those of util-linux's {@code script}, which gives the command a pseudo-terminal. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aTerminalGetsAProgressBarAndWordsAndCtrlCCancels() throws Exception {
        // A build that was started in the background hands down an ignored SIGINT.
        String command =
                "exec env --default-signal=INT \"$JAVA_HOME/bin/java\" -XX:TieredStopAtLevel=1 -jar target/runboard.jar run 'Cart/Is empty' Slow/Waits";
        try (Launched terminal = new Launched(
                home, Map.of("SHELL", "/bin/sh", "TERM", "xterm"), List.of("script", "-qefc", command, "/dev/null"))) {
            Launched.eventually(
                    () -> entered.getCount() == 0 && terminal.out().contains("\r[############------------] 1/2"));

            terminal.type("\u0003");

            assertThat(terminal.exitCode()).as(terminal.out()).isEqualTo(1);
            assertThat(terminal.out()).contains("shop: cancelled (1 passed").doesNotContain("{");
            assertThat(terminal.out()).as("the bar does not wrap").contains("\033[?7l\r[", "\r\033[?7h");
            assertThat(cleanedUp).isTrue();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aTerminalIsToldThatTheAwaitedRunIsPaused() throws Exception {
        board.call("runs", "{\"scenarios\":[\"Cart/Is empty\"],\"debug\":{}}");
        String command = "exec \"$JAVA_HOME/bin/java\" -XX:TieredStopAtLevel=1 -jar target/runboard.jar await-run";
        try (Launched terminal =
                new Launched(home, Map.of("SHELL", "/bin/sh"), List.of("script", "-qefc", command, "/dev/null"))) {
            Launched.eventually(() -> terminal.out().contains("0/1 paused in the debugger"));
            assertThat(board.command("queue", "--text").out(0)).containsPattern("(?m)^paused .*Is empty");

            board.call("queue/stop-all", "{}");

            assertThat(terminal.exitCode()).as(terminal.out()).isEqualTo(1);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aTerminalIsAskedBeforeAStopWhichSparesWhatCameMeanwhile() throws Exception {
        board.call("runs", "{\"scenarios\":[\"Slow/Waits\"]}");
        String command = "exec \"$JAVA_HOME/bin/java\" -XX:TieredStopAtLevel=1 -jar target/runboard.jar queue stop-all";
        try (Launched terminal =
                new Launched(home, Map.of("SHELL", "/bin/sh"), List.of("script", "-qefc", command, "/dev/null"))) {
            Launched.eventually(() -> terminal.out().contains("Discard 1 run? [y/N]"));
            board.call("runs", "{\"scenarios\":[\"Cart/Is empty\"]}");

            terminal.type("y\n");

            assertThat(terminal.exitCode()).as(terminal.out()).isZero();
            assertThat(terminal.out()).contains("Cancelled 1 run. Left 1 run that you had not been shown");
        }
    }

    @Test
    void aQuestionLoadsNoServerAndNoMapperAndAnswersInUtf8InAnyLocale() throws Exception {
        new Published("größe", null).sealed().to(board, "one");
        Path classes = home.resolve("classes.log");
        Map<String, String> environment = Map.of("LC_ALL", "C", "JDK_JAVA_OPTIONS", "-Xlog:class+load:file=" + classes);

        try (Launched status = Launched.jar(home, environment, "run-status")) {
            assertThat(status.exitCode()).as(status.err()).isZero();
            assertThat(status.out()).contains("\"suite\":\"größe\"");
            assertThat(classes).content().contains("BoardClient").doesNotContain("org.eclipse.jetty", "ObjectMapper");
        }
    }
}
