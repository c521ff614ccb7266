package dev.runboard.examples.bank;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.eventmodel.SliceKind;
import dev.runboard.eventmodel.document.Role;
import dev.runboard.eventmodel.view.Hotspot;
import dev.runboard.eventmodel.view.HotspotKind;
import dev.runboard.eventmodel.view.MergedModel;
import dev.runboard.eventmodel.view.MergedSlice;
import dev.runboard.eventmodel.view.SliceTouches;
import dev.runboard.json.Json;
import dev.runboard.model.TestCase;
import dev.runboard.plans.view.CellState;
import dev.runboard.plans.view.PlanDetail;
import dev.runboard.plans.view.PlanState;
import dev.runboard.plans.view.RungVerdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the catalog through the console's HTTP API. */
class ScenariosTest {
    private static final String PLANTED = "Transfers/Settles both sides";
    private static final Map<String, String> OUTCOMES = Map.ofEntries(
            entry("Accounts/Opens with a first deposit", "passed"),
            entry("Accounts/Takes deposits at the same time", "passed"),
            entry("Accounts/Pays out only with the card code", "passed"),
            entry("Accounts/Records who made each change", "passed"),
            entry("Accounts/Issues a card", "passed"),
            entry("Fraud/Blocks a card reported stolen", "passed"),
            entry("Fraud/Freezes an account", "passed"),
            entry("Fees/Charges the sender [any amount]", "passed"),
            entry("Fees/Charges the sender [at the threshold]", "passed"),
            entry("Fees/Charges the sender [large]", "passed"),
            entry("Exchange/Advertises a rate [EURO]", "passed"),
            entry("Exchange/Advertises a rate [POUND]", "passed"),
            entry("Exchange/Advertises a rate [YEN]", "passed"),
            entry("Exchange/Quotes the advertised rate [EURO]", "passed"),
            entry("Exchange/Quotes the advertised rate [POUND]", "passed"),
            entry("Exchange/Quotes the advertised rate [YEN]", "passed"),
            entry("Exchange/Quotes nothing for nothing [EURO]", "passed"),
            entry("Exchange/Quotes nothing for nothing [POUND]", "passed"),
            entry("Exchange/Quotes nothing for nothing [YEN]", "passed"),
            entry("Evidence/Photographs a transfer", "skipped"),
            entry("Evidence/Judges a refusal", "passed"),
            entry("Fraud/Blocks a frozen account's card", "passed"),
            entry("Transfers/Refuses an overdraft", "passed"),
            entry(PLANTED, "failed"),
            entry("Payroll/Pays each working month", "passed"),
            entry("Portal/Opens an account", "skipped"),
            entry("Portal/Sends money", "skipped"),
            entry("Transfers/Is idempotent", "passed"),
            entry("Transfers/Flags a large amount", "passed"),
            entry("Transfers/Needs an open account", "passed"),
            entry("Statements/Lists every movement", "passed"),
            entry("Statements/Keeps a running balance", "passed"),
            entry("Statements/Prints on request", "passedOnRetry"));

    @TempDir
    Path home;

    @Test
    void everyRunHasTheSameOutcomesAndLeavesNoAccountOpen() {
        try (var bank = new RunningBank(home)) {
            List<String> catalog = items(bank.get("/test-runs/api/catalog").path("entries"))
                    .map(each -> each.path("id").asText())
                    .toList();
            for (int round = 0; round < 2; round++) {
                String run = finishedRun(bank, catalog);
                Map<String, JsonNode> tests = tests(bank, run);

                assertThat(tests.keySet()).isEqualTo(OUTCOMES.keySet());
                tests.forEach((id, test) -> assertThat(test.path("outcome").asText())
                        .as(test.toString())
                        .isEqualTo(OUTCOMES.get(id)));
                assertThat(tests.get(PLANTED).path("message").asText()).isEqualTo("Bob's balance: expected 30, got 29");
                await().until(() -> bank.get("/api/accounts").isEmpty());
                assertThatTheModelHasOnlyItsIntendedFlaws(bank);
            }
        }
    }

    private static void assertThatTheModelHasOnlyItsIntendedFlaws(RunningBank bank) {
        MergedModel model = read(bank, "event-model", MergedModel.class);
        assertThat(model.warnings()).isEmpty();
        assertThat(bank.get("/test-runs/api/board").path("notices")).isEmpty();
        assertThat(model.slices()).hasSize(12).extracting(MergedSlice::kind).containsOnly(SliceKind.values());
        assertThat(model.slices().stream()
                        .flatMap(slice -> slice.hotspots().stream()
                                .map(hotspot -> tuple(
                                        slice.name(),
                                        hotspot.kind(),
                                        hotspot.claims().stream()
                                                .map(Hotspot.Claim::names)
                                                .toList()))))
                .containsExactly(
                        tuple("Withdraw cash", HotspotKind.PENDING, List.of()),
                        tuple(
                                "Freeze account",
                                HotspotKind.DISAGREEMENT,
                                List.of(List.of("Frozen", "Flagged"), List.of("Frozen"))));
        assertThat(model.slices())
                .filteredOn(slice -> slice.specifications().isEmpty())
                .extracting(MergedSlice::name)
                .containsExactly("Close account");
        assertThat(model.slices().get(11).elements())
                .extracting("role", "name", "sources")
                .contains(tuple(Role.CONSUMES, "Frozen", List.of("listeners")));
        assertThat(model.slices().stream()
                        .flatMap(slice ->
                                read(bank, "event-model/touches?slice=" + slice.name(), SliceTouches.class)
                                        .tests()
                                        .stream())
                        .flatMap(test -> test.types().stream())
                        .filter(type -> !type.declared()))
                .extracting("name")
                .containsOnly("WrongCodeEntered");
    }

    private static <T> T read(RunningBank bank, String route, Class<T> type) {
        return Json.read(Json.write(bank.get("/test-runs/api/" + route)), type);
    }

    @Test
    void withoutThePlantedBugBothSidesSettle() {
        try (var bank = new RunningBank(home, "--bank.planted-bug=false")) {
            assertThat(bank.get(finishedRun(bank, List.of(PLANTED)))
                            .path("status")
                            .asText())
                    .isEqualTo("passed");
        }
    }

    @Test
    void theLogHasTheScenariosSourceButNotTheCardCode() {
        try (var bank = new RunningBank(home)) {
            String run = finishedRun(bank, List.of("Accounts/Pays out only with the card code"));

            assertThat(bank.get(run + "/events").toString())
                    .contains("accounts.issueCard(", " at the cash machine")
                    .doesNotContainPattern("Entering [0-9a-f]{8}");
        }
    }

    @Test
    void theExampleLadderAndPlanBothExposeTheFlakyYen() throws IOException {
        try (var bank = new RunningBank(home, "--bank.projection-lag=0ms")) {
            assertThat(completed(bank, "ladder").climbers())
                    .extracting("variant", "verdict", "at")
                    .containsExactly(
                            tuple("EURO", RungVerdict.PASSED, null),
                            tuple("POUND", RungVerdict.PASSED, null),
                            tuple("YEN", RungVerdict.FAILED, "core"));
            assertThat(completed(bank, "flaky").grid().rows())
                    .flatMap(row -> row.cells())
                    .filteredOn(cell -> cell.state() == CellState.FLAKY)
                    .extracting("variant", "counts.failed")
                    .containsExactly(tuple("YEN", 3));
        }
    }

    private static PlanDetail completed(RunningBank bank, String file) throws IOException {
        JsonNode saved = bank.post("/test-runs/api/plans", Files.readString(Path.of("plans", file + ".json")));
        String plan = "plans/" + saved.path("plan").path("id").asText();
        bank.post("/test-runs/api/" + plan + "/top-up", Map.of());
        return await().atMost(Duration.ofMinutes(2))
                .until(
                        () -> read(bank, plan, PlanDetail.class),
                        now -> now.plan().state() == PlanState.COMPLETE);
    }

    private static String finishedRun(RunningBank bank, List<String> scenarios) {
        JsonNode started = bank.post("/test-runs/api/runs", Map.of("scenarios", scenarios));
        assertThat(started.has("id")).as(started.toString()).isTrue();
        String run = "/test-runs/api/runs/" + started.path("id").asText();
        await().atMost(Duration.ofMinutes(2))
                .until(() -> !Set.of("queued", "running")
                        .contains(bank.get(run).path("status").asText()));
        return run;
    }

    private static Map<String, JsonNode> tests(RunningBank bank, String run) {
        return items(bank.get(run + "/changes").path("entities"))
                .filter(entity -> entity.path("entity").asText().equals("test"))
                .collect(Collectors.toMap(
                        test -> TestCase.nameOf(
                                test.path("identity").asText(),
                                test.path("variant").textValue()),
                        test -> test));
    }

    private static Stream<JsonNode> items(JsonNode array) {
        return StreamSupport.stream(array.spliterator(), false);
    }
}
