package dev.runboard.publishing;

import static dev.runboard.fixtures.TestConsole.problem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.Runboard;
import dev.runboard.host.EndedRun;
import dev.runboard.host.ReportSink;
import dev.runboard.model.PublicationState;
import dev.runboard.mount.ConsoleBuilder;
import dev.runboard.wire.PublishOutcome;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class SinksTest extends WithASink {
    /** Found in META-INF/services. */
    public static final class ListedSink implements ReportSink {
        @Override
        public URI publish(EndedRun run, Path report) {
            return URI.create("listed:" + report.getFileName());
        }
    }

    @Test
    void aSinkThatThrowsFailsTheRunWithItsMaskedMessageAndCanBeTriedAgain() {
        openWithSink();
        passed("one");
        sink = (run, report) -> {
            throw new IOException("denied for password=hunter2hunter2");
        };

        publish("one");

        assertThat(awaitState("one", PublicationState.FAILED).problem())
                .contains("IOException: denied")
                .doesNotContain("hunter2");
        soon().until(() -> told.equals(List.of("one")));
        sink = (run, report) -> null;
        assertThat(outcomeOf("one")).isEqualTo(PublishOutcome.ACCEPTED);
        assertThat(awaitState("one", PublicationState.PUBLISHED).problem()).isNull();
    }

    @Test
    void anOverdueSinkIsInterruptedAndTheNextRunGoesOn() {
        openWithSink();
        passed("slow", "next");
        holdTheSink();
        publish("slow", "next");
        soon().until(leave::hasQueuedThreads);
        sink = (run, report) -> null;

        console.clock.advance(Duration.ofMinutes(5));

        awaitState("next", PublicationState.PUBLISHED);
        assertThat(awaitState("slow", PublicationState.FAILED).problem())
                .contains("300 s", "runboard.publish.timeout-seconds");
        soon().until(() -> told.equals(List.of("slow")));
    }

    @Test
    void aSinkThatIgnoresInterruptionFailsThoseBehindItAndItsLateSuccessCounts() {
        openWithSink();
        passed("stuck", "behind");
        sink = (run, report) -> {
            leave.acquireUninterruptibly();
            return null;
        };
        publish("stuck", "behind");
        soon().until(leave::hasQueuedThreads);

        console.clock.advance(Duration.ofMinutes(5));
        awaitState("stuck", PublicationState.FAILED);
        console.clock.advance(Duration.ofSeconds(10));

        assertThat(awaitState("behind", PublicationState.FAILED).problem()).contains("has not returned from run stuck");
        assertThat(outcomeOf("stuck")).isEqualTo(PublishOutcome.REFUSED);
        leave.release(2);
        awaitState("stuck", PublicationState.PUBLISHED);
        publish("behind");
        awaitState("behind", PublicationState.PUBLISHED);
        assertThat(delivered).containsExactly("stuck", "behind");
    }

    @Test
    void aFilesFaultInASinkIsToldWithoutItsPath() {
        openWithSink();
        passed("one", "two");
        sink = (run, report) ->
                Files.copy(report, home.resolve("absent/report")).toUri();
        publish("one");
        String ofNio = awaitState("one", PublicationState.FAILED).problem();
        sink = (run, report) -> {
            new FileOutputStream(home.resolve("absent (too)/report").toFile()).close();
            return null;
        };
        publish("two");
        String ofIo = awaitState("two", PublicationState.FAILED).problem();

        assertThat(List.of(ofNio, ofIo)).allMatch(problem -> problem.contains("No such file or directory"));
        assertThat(ofNio + ofIo).doesNotContain(home.toString());
    }

    @Test
    void theThreadsOfABusySinkAndListenerEndWithTheApplication() {
        List<Thread> busy = new CopyOnWriteArrayList<>();
        open(Runboard.builder()
                .listener(news -> {
                    busy.add(Thread.currentThread());
                    leave.acquire();
                })
                .reportSink((run, report) -> {
                    busy.add(Thread.currentThread());
                    leave.acquire();
                    return null;
                }));
        passed("one");
        publish("one");
        soon().until(() -> busy.size() == 2);

        console.close();

        soon().until(() -> busy.stream().noneMatch(Thread::isAlive));
    }

    @Test
    void aSinkIsFoundAsAServiceAndTwoAreRefusedByName() throws IOException {
        Path services = Files.createDirectories(home.resolve("classes/META-INF/services"));
        Files.writeString(services.resolve(ReportSink.class.getName()), ListedSink.class.getName());
        List<ReportSink> beans = new CopyOnWriteArrayList<>(List.of(new ListedSink(), new ListedSink()));
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {home.resolve("classes").toUri().toURL()}, getClass().getClassLoader())) {
            open(new ConsoleBuilder().classLoader(loader).reportSinks(() -> beans));
            passed("one");

            publish("one");
            assertThat(awaitState("one", PublicationState.FAILED).problem()).contains("2 report sinks", "ListedSink");
            beans.clear();
            publish("one");

            assertThat(awaitState("one", PublicationState.PUBLISHED).location()).isEqualTo("listed:till-one.html");
        }
    }
}
