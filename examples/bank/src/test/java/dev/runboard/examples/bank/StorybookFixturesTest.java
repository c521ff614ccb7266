package dev.runboard.examples.bank;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.Envelope;
import dev.runboard.event.StepEvent;
import dev.runboard.event.StepEvent.StepDeclared;
import dev.runboard.event.StepEvent.StepStarted;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.json.Json;
import dev.runboard.model.PlannedStep;
import dev.runboard.recording.Recorder;
import dev.runboard.recording.Recording;
import dev.runboard.wire.CatalogEntry;
import dev.runboard.wire.CatalogListing;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Storybook's fixtures are runs of this bank. They must stay what the bank and the reducer would make today. */
class StorybookFixturesTest {
    private static final Path FOLDER = Path.of("../../runboard-webcomponents/storybook/fixtures");
    private static final String RECORDING = ".recording.json";
    private static final String REMEDY = "The fixture \"%s\" is stale. Run scripts/record-fixtures.";

    static List<String> fixtures() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            List<String> names = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(RECORDING))
                    .map(name -> name.replace(RECORDING, ""))
                    .toList();
            assertThat(names).isNotEmpty();
            return names;
        }
    }

    private static List<Envelope> log(String fixture) throws IOException {
        return Files.readAllLines(FOLDER.resolve(fixture + ".ndjson")).stream()
                .skip(1)
                .map(line -> Json.read(line.getBytes(UTF_8), Envelope.class))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void aRecordingIsWhatTheReducerMakesOfItsLog(String fixture) throws IOException {
        Path committed = FOLDER.resolve(fixture + RECORDING);
        String run = Json.read(Files.readAllBytes(committed), Recording.class)
                .frames()
                .get(0)
                .changes()
                .get(0)
                .summary()
                .id();
        List<Envelope> log = log(fixture);
        ByteArrayOutputStream fresh = new ByteArrayOutputStream();

        Recorder recorder = new Recorder(run, log.size(), fresh);
        for (Envelope event : log) {
            recorder.add(event);
        }
        recorder.finish();

        assertThat(committed).as(REMEDY, fixture).usingCharset(UTF_8).hasContent(fresh.toString(UTF_8));
    }

    @Test
    void theCatalogStillHasEachRecordedScenarioWithItsPlannedSteps(@TempDir Path home) throws IOException {
        Map<String, List<String>> catalog;
        try (var bank = new RunningBank(home)) {
            catalog = Json.read(Json.write(bank.get("/test-runs/api/catalog")), CatalogListing.class).entries().stream()
                    .collect(Collectors.toMap(
                            CatalogEntry::id,
                            entry -> entry.steps().stream()
                                    .map(StorybookFixturesTest::title)
                                    .toList()));
        }

        for (String fixture : fixtures()) {
            assertThat(catalog).as(REMEDY, fixture).containsAllEntriesOf(plans(log(fixture)));
        }
    }

    /** A scenario's plan is the steps that are declared before its first one starts. */
    private static Map<String, List<String>> plans(List<Envelope> log) {
        Map<String, List<String>> plans = new HashMap<>();
        for (Envelope envelope : log) {
            if (envelope.event() instanceof TestDeclared test) {
                plans.put(
                        test.identity(),
                        log.stream()
                                .map(Envelope::event)
                                .filter(event -> event instanceof StepEvent step && step.test() == test.test())
                                .takeWhile(event -> !(event instanceof StepStarted))
                                .filter(StepDeclared.class::isInstance)
                                .map(StepDeclared.class::cast)
                                .map(step -> title(
                                        new PlannedStep(0, step.kind(), step.keyword(), step.name(), step.source())))
                                .toList());
            }
        }
        assertThat(plans).isNotEmpty();
        return plans;
    }

    private static String title(PlannedStep step) {
        return step.kind() + " " + step.keyword() + " " + step.name();
    }
}
