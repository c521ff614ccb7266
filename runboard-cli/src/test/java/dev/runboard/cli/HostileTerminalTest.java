package dev.runboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.fixtures.FilledBoard;
import dev.runboard.fixtures.Planted;
import dev.runboard.fixtures.Wire;
import dev.runboard.scenario.Scenario;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a test wrote cannot move, colour, retitle or turn a terminal. */
class HostileTerminalTest {
    private static final String LINE = Planted.HOSTILE.line();

    /** They serve, build or watch until they are stopped, or show no text of a board's. */
    private static final List<String> NOT_ASKED =
            List.of("ui", "resident", "watch", "watch-event-model", "completion", "schema");

    @Test
    void noCommandPrintsAControlCharacter(@TempDir Path home) throws Exception {
        Scenario scenario = FilledBoard.scenario(LINE, Planted.HOSTILE);
        try (TestBoard board = new TestBoard(home, "shop", Map.of(), scenario)) {
            Wire wire = Wire.to(board.url, board.token);
            FilledBoard filled = new FilledBoard(wire, Planted.HOSTILE);
            Path log = Files.write(
                    home.resolve("log.ndjson"),
                    wire.get("runs/filled/export?format=ndjson").body());
            Path model = Files.write(
                    home.resolve("model.json"),
                    filled.sent.get(filled.sent.size() - 1).body());
            Path summary = home.resolve("summary.md");
            List<List<Object>> showing = List.of(
                    List.of("list-runs"),
                    List.of("run-status", "filled"),
                    List.of("failing-tests", "filled"),
                    List.of("failing-spec", "--run", "filled"),
                    List.of("failing-spec", "--run", filled.runs.get(2)),
                    List.of("compare", "earlier", "filled"),
                    List.of("await-run", "filled"),
                    List.of("review", "filled"),
                    List.of("list-scenarios"),
                    List.of("list-runners"),
                    List.of("list-runners", FilledBoard.RUNNER),
                    List.of("plans"),
                    List.of("plans", "show", filled.plan),
                    List.of("plans", "show", filled.ladder),
                    List.of("event-model"),
                    List.of("event-model", "--list"),
                    List.of("slice-coverage"),
                    List.of("import-event-model", model),
                    List.of("test-history", scenario.id()),
                    List.of("trends", "--suite", LINE),
                    List.of("import", log),
                    List.of("run", scenario.id(), "--markdown", summary),
                    List.of("run-status", Planted.HOSTILE.text()),
                    List.of("list-runs", "--limit", Planted.HOSTILE.text()));
            List<List<Object>> others = List.of(
                    List.of("queue"),
                    List.of("flaky-ledger"),
                    List.of("publish", "earlier"),
                    List.of("report", log, "-o", home.resolve("report.html")),
                    List.of("export-run", "filled", "-o", home.resolve("run.xml")));

            showing.forEach(command ->
                    assertThat(printedBy(board, command)).as("%s", command).contains("<hostile>"));
            others.forEach(command ->
                    assertThat(printedBy(board, command)).as("%s", command).isNotBlank());
            assertThat(Files.readString(summary)).contains("\\<hostile\\>").doesNotContain("<hostile>", "[x](", "\033");

            Stream<Object> asked =
                    Stream.concat(showing.stream(), others.stream()).map(command -> command.get(0));
            assertThat(Stream.concat(asked, NOT_ASKED.stream()))
                    .containsAll(
                            RunboardCommand.commandLine("").getSubcommands().keySet());
        }
    }

    private static String printedBy(TestBoard board, List<Object> command) {
        Invocation done = board.command(
                Stream.concat(command.stream(), Stream.of("--text")).toArray());
        String printed = done.out() + done.err();
        assertThat(printed.codePoints().filter(HostileTerminalTest::isControl))
                .as("%s printed %s", command, printed)
                .isEmpty();
        assertThat(done.err()).as("%s", command).doesNotContain("\tat dev.runboard.cli");
        return printed;
    }

    private static boolean isControl(int character) {
        return character != '\n'
                && character != '\t'
                && List.of(Character.CONTROL, Character.FORMAT, Character.LINE_SEPARATOR, Character.SURROGATE)
                        .contains((byte) Character.getType(character));
    }
}
