package dev.runboard.logback;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.joran.JoranConfigurator;
import dev.runboard.Runboard;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.LogLine;
import dev.runboard.model.RunStatus;
import dev.runboard.scenario.Action;
import dev.runboard.scenario.Progress;
import dev.runboard.scenario.Scenario;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;

class StepAppenderTest {
    private static final String XML = """
            <configuration>
              <appender name="steps" class="dev.runboard.logback.StepAppender"/>
              <root level="INFO"><appender-ref ref="steps"/></root>
            </configuration>""";

    private final LoggerContext logback = (LoggerContext) LoggerFactory.getILoggerFactory();
    private final Logger log = logback.getLogger("shop.Till");

    @TempDir
    Path home;

    @BeforeEach
    @AfterEach
    void noAppenders() {
        logback.reset();
    }

    private void configureFromXml() throws Exception {
        var configurator = new JoranConfigurator();
        configurator.setContext(logback);
        configurator.doConfigure(new ByteArrayInputStream(XML.getBytes(UTF_8)));
    }

    private List<LogLine> linesOf(boolean setting, Action step) {
        var builder = Runboard.builder().scenarios(Scenario.of("A", "a", s -> s.act("step", step)));
        try (var console = new TestConsole(home, builder, "access=local", "allow=*", "logback=" + setting)) {
            String run = console.start("A/a");
            assertThat(console.awaitEnd(run).status()).isEqualTo(RunStatus.PASSED);
            return console.firstDetail(run).entities().stream()
                    .filter(LogLine.class::isInstance)
                    .map(LogLine.class::cast)
                    .toList();
        }
    }

    private static void onAnotherThread(Runnable work) throws InterruptedException {
        Thread thread = new Thread(work);
        thread.start();
        thread.join();
    }

    @Test
    void aStepGetsWhatItsOwnAndItsCarriedWorkLogsMasked() throws Exception {
        configureFromXml();

        List<LogLine> lines = linesOf(false, t -> {
            log.debug("below the level");
            log.info("paid with {}", t.secret("tr0ub4dor"));
            onAnotherThread(() -> log.info("somebody else's"));
            onAnotherThread(Progress.carry(() -> log.error("jammed", new IOException("paper"))));
            logback.getLogger("dev.runboard").warn("Runboard's own");
        });

        assertThat(lines)
                .allMatch(line -> line.step() != null && line.logger().equals("shop.Till"))
                .extracting(LogLine::level, line -> line.text().lines().limit(2).toList())
                .containsExactly(
                        tuple("INFO", List.of("paid with •••••")),
                        tuple("ERROR", List.of("jammed", "java.io.IOException: paper")));
    }

    @Test
    void itIsOffUnlessAskedFor() {
        assertThat(linesOf(false, t -> log.info("hello"))).isEmpty();
    }

    @Test
    void theSettingOutlastsAReloadRecordsOnceBesideTheXmlAndIsUndoneAtShutdown() {
        List<LogLine> lines = linesOf(true, t -> {
            log.info("at first");
            logback.reset();
            log.info("after a reload");
            configureFromXml();
            log.info("beside the XML");
        });
        logback.reset();

        assertThat(lines).extracting(LogLine::text).containsExactly("at first", "after a reload", "beside the XML");
        assertThat(logback.getLogger(Logger.ROOT_LOGGER_NAME).iteratorForAppenders())
                .isExhausted();
    }

    @Test
    void aFloodIsCutAndLeavesRoomForTheStepsOwnLines() {
        List<LogLine> lines = linesOf(true, t -> {
            IntStream.range(0, 5_000).forEach(i -> log.info("line {}", i));
            t.log("my own");
        });

        assertThat(lines).hasSize(1_002);
        assertThat(lines.subList(999, 1_002))
                .extracting(LogLine::text)
                .containsExactly(
                        "line 999",
                        "The application logged 1000 lines during this step. Later ones are left out.",
                        "my own");
    }

    @Test
    void anArgumentThatLogsWhenPrintedDoesNotRecurse() {
        Object talkative = new Object() {
            @Override
            public String toString() {
                log.info("printing {}", this);
                return "talkative";
            }
        };

        assertThat(linesOf(true, t -> log.info("saw {}", talkative)))
                .extracting(LogLine::text)
                .containsExactly("saw talkative");
    }
}
