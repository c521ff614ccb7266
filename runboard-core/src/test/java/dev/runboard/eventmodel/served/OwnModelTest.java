package dev.runboard.eventmodel.served;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.runboard.Runboard;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.eventmodel.EventModel;
import dev.runboard.eventmodel.view.Coverage;
import dev.runboard.eventmodel.view.MergedSlice;
import dev.runboard.eventmodel.view.ModelSource;
import dev.runboard.eventmodel.view.SliceCoverage;
import dev.runboard.eventmodel.view.SliceState;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.json.Json;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.Touches;
import dev.runboard.wire.BrowserEvent;
import dev.runboard.wire.BrowserOrders;
import dev.runboard.wire.BrowserReport;
import dev.runboard.wire.StartedRun;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnModelTest {
    record Freeze() {}

    record Frozen() {}

    record Flagged() {}

    private static final EventModel MODEL = EventModel.named("Bank", model -> {
        model.commandSlice("Freeze").command(Freeze.class).emits(Frozen.class, Flagged.class);
        model.commandSlice("Close");
    });

    private static final Scenario FREEZES = Scenario.of("Fraud", "Freezes", s -> {
                s.given("it was flagged once", t -> {
                    Touches.event(new Flagged());
                    return "flagged";
                });
                s.act("it is frozen", t -> {
                    Touches.command(new Freeze());
                    Touches.event(new Frozen());
                });
            })
            .withSlice("Freeze");

    private Path home;
    private ModelBoard board;

    @BeforeEach
    void findHome(@TempDir Path folder) {
        home = folder;
    }

    @AfterEach
    void close() {
        board.close();
    }

    private void open(EventModel model, Scenario... scenarios) {
        if (board != null) {
            board.close();
        }
        board = new ModelBoard(
                home,
                folder -> new TestConsole(
                        folder,
                        Runboard.builder().eventModel(model).scenarios(scenarios),
                        "access=local",
                        "allow=Fraud/*"));
    }

    @Test
    void theCatalogGivesItsBindingsBeforeARunAndItsDisagreementAfterOne() {
        open(MODEL, FREEZES);
        assertThat(board.specifications()).containsExactly("Fraud/Freezes");
        assertThat(board.hotspots()).isEmpty();
        assertThat(board.board().models()).isNotZero();
        assertThat(board.coverage("").slices())
                .extracting(SliceCoverage::state)
                .containsExactly(SliceState.NOT_RUN, SliceState.UNSPECIFIED);

        board.console.awaitEnd(board.console.start("Fraud/Freezes"));
        board.restart();

        assertThat(board.hotspots())
                .singleElement()
                .asString()
                .endsWith("application says Frozen, Flagged; shop scenarios saw Frozen.");
        assertThat(board.coverage("").slices().get(0).state()).isEqualTo(SliceState.PASSED);
    }

    @Test
    void aBrowserScenarioThatHadNoPageIsDriftButOneThatIsSwitchedOffIsNot() {
        Scenario inBrowser = Scenario.inBrowser("Fraud", "Clicks", "freeze.js").withSlice("Freeze");
        open(
                MODEL,
                FREEZES.withSlice("Close"),
                inBrowser,
                Scenario.of("Fraud", "Later", s -> {}).withSlice("Close").withSkip("Not yet"));

        RunSummary run = board.console.awaitEnd(board.console.start("Fraud/Freezes", "Fraud/Clicks", "Fraud/Later"));

        assertThat(run.counts().skipped()).isEqualTo(2);
        assertThat(board.coverage(run.id()).slices())
                .extracting(SliceCoverage::state)
                .containsExactly(SliceState.NOT_RUN, SliceState.PASSED);
    }

    @Test
    void aBrowserScenarioThatPassedInAPageCountsForARunThatHadNone() {
        open(
                MODEL,
                FREEZES,
                Scenario.inBrowser("Fraud", "Clicks", "browser/named.js").withSlice("Freeze"));
        StartedRun inPage = Json.read(
                board.console
                        .post("/api/runs", "{\"scenarios\":[\"Fraud/Clicks\"],\"via\":\"page\"}")
                        .body(),
                StartedRun.class);
        BrowserOrders orders = await().until(() -> report(inPage, null), answer -> answer.turn() != null);
        report(
                inPage,
                orders.turn().id(),
                new BrowserEvent(0, new AttemptFinished(1, AttemptStatus.PASSED, null, null, false)));
        board.console.awaitEnd(inPage.id());

        RunSummary all = board.console.awaitEnd(board.console.start("Fraud/Freezes", "Fraud/Clicks"));

        assertThat(board.coverage(all.id()).slices().get(0).state()).isEqualTo(SliceState.PASSED);
        assertThat(board.coverage(inPage.id()).slices().get(0).state()).isEqualTo(SliceState.NOT_RUN);
    }

    private BrowserOrders report(StartedRun run, Long turn, BrowserEvent... events) {
        byte[] report = Json.write(
                new BrowserReport(run.browser().ticket(), "page", turn, 0, List.of(events), List.of(), List.of()));
        return Json.read(
                board.console
                        .post("/api/runs/" + run.id() + "/browser", new String(report, UTF_8))
                        .body(),
                BrowserOrders.class);
    }

    @Test
    void whatTheCodeNoLongerHasIsGoneAfterARestart() {
        open(MODEL, FREEZES);
        board.console.awaitEnd(board.console.start("Fraud/Freezes"));

        open(EventModel.named("Bank", model -> model.commandSlice("Close")));

        assertThat(board.model().slices()).extracting(MergedSlice::name).containsExactly("Close");
    }

    @Test
    void onlyWhatARequestWouldStartIsRunnableAndTheRestSaysWhy() {
        Scenario forbidden = Scenario.of("Accounts", "Freezes", s -> {}).withSlice("Freeze");
        open(
                MODEL,
                FREEZES,
                forbidden,
                Scenario.of("Fraud", "Later", s -> {}).withSlice("Later").withSkip("Not yet"));
        board.build("mvn test", true, null).declare("m.A#x", "Built").passes().end();

        List<SliceCoverage> slices = board.coverage("").slices();

        assertThat(slices).extracting(SliceCoverage::name).containsExactly("Freeze", "Close", "Built", "Later");
        assertThat(slices).flatExtracting(SliceCoverage::runnable).containsExactly("Fraud/Freezes");
        assertThat(slices.get(0).whyNotRunnable()).contains("runboard.allow=Fraud/*,Accounts/Freezes");
        assertThat(slices.get(1).whyNotRunnable()).contains("no specification");
        assertThat(slices.get(2).whyNotRunnable()).contains("m.A#x", "build");
        assertThat(slices.get(3).whyNotRunnable()).contains("only pending");
    }

    @Test
    void aViewerIsOfferedNothingToRun() {
        board = new ModelBoard(
                home,
                folder -> new TestConsole(
                        folder, Runboard.builder().scenarios(FREEZES), "allow=*", "tokens=view:t-view"));

        byte[] answer = board.console
                .send(PlainRequest.get("/api/event-model/coverage?name=shop").with("Runboard-Token", "t-view"))
                .body();

        SliceCoverage slice = Json.read(answer, Coverage.class).slices().get(0);
        assertThat(slice.runnable()).isEmpty();
        assertThat(slice.whyNotRunnable()).contains("right to run");
    }

    @Test
    void theApplicationsSourcesCanBeNeitherOverwrittenNorDeleted() {
        open(MODEL, FREEZES);
        board.push("application", "");

        assertThat(board.model().sources())
                .extracting(ModelSource::name, ModelSource::slices)
                .containsExactly(tuple("application", 2), tuple("application (pushed)", 0), tuple("shop scenarios", 1));
        TestConsole.problem(409, board.delete("name=Bank&source=application"));
        TestConsole.problem(409, board.delete("name=Bank&source=shop+scenarios"));
        assertThat(board.delete("name=Bank&source=application+(pushed)").status())
                .isEqualTo(204);
    }

    @Test
    void anInvalidModelOfTheApplicationsIsAWarningAndScenariosStillRun() {
        open(EventModel.named("Bank", model -> model.commandSlice("x".repeat(301))), FREEZES);

        assertThat(board.model().warnings())
                .singleElement()
                .asString()
                .contains("slices[0].name: it has 301 characters");
        assertThat(board.console.awaitEnd(board.console.start("Fraud/Freezes")).status())
                .isEqualTo(RunStatus.PASSED);
    }

    @Test
    void aMistakeInADeclarationIsAMaskedWarningOnWhatIsLeftOfTheModel() {
        open(EventModel.named("Bank", model -> {
            model.commandSlice("Close").emits(42);
            throw new IllegalStateException("No database: password=hunter2");
        }));

        assertThat(board.model().slices()).extracting(MergedSlice::name).containsExactly("Close");
        assertThat(board.model().sources()).hasSize(1);
        assertThat(board.model().warnings())
                .hasSize(2)
                .asString()
                .contains("java.lang.Integer", "No database")
                .doesNotContain("hunter2");
    }

    @Test
    void aDeclarationThatBlocksDoesNotHoldUpTheBoard() {
        AtomicBoolean release = new AtomicBoolean();
        open(EventModel.named("Bank", model -> {
            await().atMost(Duration.ofSeconds(30)).until(release::get);
            model.commandSlice("Close");
        }));
        assertThat(board.board().models()).isZero();

        release.set(true);

        await().pollInterval(Duration.ofMillis(20))
                .atMost(Duration.ofSeconds(30))
                .until(() -> board.board().models() != 0);
    }
}
