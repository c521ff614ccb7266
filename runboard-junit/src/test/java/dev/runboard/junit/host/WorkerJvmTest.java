package dev.runboard.junit.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.junit.fixtures.LoopbackBoard;
import dev.runboard.junit.host.Samples.Unruly;
import dev.runboard.model.Counts;
import dev.runboard.model.Fault;
import dev.runboard.model.LogLine;
import dev.runboard.worker.Order;
import dev.runboard.worker.Reply;
import dev.runboard.worker.WorkerChannel;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What only a JVM of its own can show. */
@Timeout(value = 3, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkerJvmTest extends WithWorker {
    private Process jvm;
    private WorkerChannel<Order, Reply> channel;

    private void start(String... settings) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                "-Drunboard.home=" + folder.resolve("home")));
        command.addAll(List.of(settings));
        command.add(WorkerChannel.MAIN_CLASS);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(folder.resolve("err").toFile());
        builder.environment().keySet().removeIf(name -> name.matches("RUNBOARD_.*|JAVA_TOOL_OPTIONS"));
        jvm = builder.start();
        channel = WorkerChannel.toWorker(jvm, Duration.ofMinutes(2));
    }

    @AfterEach
    void stop() {
        jvm.destroyForcibly();
        channel.close();
    }

    private void send(String... members) throws IOException {
        channel.send(command(scope(Unruly.class), RUN, List.of(), identities(Unruly.class, members)));
    }

    private Optional<Reply> end() {
        return Stream.generate(channel::receive)
                .filter(reply -> !(reply.orElse(null) instanceof Reply.Alive))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void itServesOnlyTheGivenRunWhateverTestsDoAndEndsWithItsRunner() throws Exception {
        start(
                "-Drunboard.url=" + board.url(),
                "-Drunboard.token=" + LoopbackBoard.TOKEN.toUpperCase(Locale.ROOT),
                "-Drunboard.run-id=own",
                "-Drunboard.results=results");

        send("#interruptsAllAndReadsInput", "#leavesAThread");
        assertThat(end()).contains(new Reply.Done(null, List.of()));
        send("#prints", "#launches");
        assertThat(end()).contains(new Reply.Done(null, List.of()));

        assertThat(board.onlyRun().counts())
                .extracting(Counts::total, Counts::passed)
                .containsExactly(4, 4);
        assertThat(board.detail("#prints", LogLine.class))
                .extracting(LogLine::text)
                .containsExactly("to out", "to err");
        assertThat(folder.resolve("err")).hasContent("to err");
        assertThat(folder.resolve("results")).doesNotExist();
        assertThat(board.requests).noneMatch(request -> request.contains("own/"));

        send("#hangs");
        assertThat(Stream.generate(channel::receive)
                        .map(reply -> ((Reply.Alive) reply.orElseThrow()).test())
                        .anyMatch((Unruly.class.getName() + "#hangs")::equals))
                .isTrue();
        channel.close();
        assertThat(jvm.waitFor()).isZero();
    }

    @Test
    void aHaltLeavesItsTestNamedThoughTheProjectHasSwitchedPublishingOff() throws Exception {
        start("-Drunboard.enabled=false");

        send("#halts");

        assertThat(end()).isEmpty();
        assertThat(identitiesOnBoard()).containsExactly(identities(Unruly.class, "#halts"));
        assertThat(new String(board.bytes("/api/runs/" + RUN + "/events"), UTF_8))
                .contains("attemptStarted")
                .doesNotContain("laneClosed");
    }

    @Test
    void anExitIsAFaultThatShowsItsCaller() throws Exception {
        start("-Drunboard.enabled=false");

        send("#exits");

        assertThat(end()).isEmpty();
        assertThat(board.outline(Fault.class))
                .singleElement()
                .satisfies(fault -> assertThat(fault.failure().message()).contains("System.exit"));
    }
}
