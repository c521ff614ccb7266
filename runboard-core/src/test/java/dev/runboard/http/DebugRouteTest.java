package dev.runboard.http;

import static dev.runboard.fixtures.DebuggedRun.breakingAt;
import static dev.runboard.fixtures.TestConsole.problem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.fixtures.DebuggedRun;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.scenario.Scenario;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the API takes as a breakpoint or a command. */
class DebugRouteTest {
    @AutoClose
    private final TestConsole console;

    DebugRouteTest(@TempDir Path home) {
        console = TestConsole.open(home, Scenario.of("D", "plain", s -> {
            s.act("one", t -> {});
            s.act("tries password=wrong", t -> {});
        }));
    }

    @Test
    void aBreakpointHoldsAStepWhoseNameIsMasked() {
        var run = new DebuggedRun(console, "D/plain", breakingAt("tries password=wrong"));

        assertThat(run.nextPause()).isEqualTo("BREAKPOINT When tries password=•••••");
    }

    @Test
    void whatCannotBeObeyedIsRefusedWithTheCause() {
        String pause = "{\"action\":\"pause\"}";
        String plain = console.start("D/plain");
        assertThat(problem(409, console.post("/api/runs/" + plain + "/debug", pause)))
                .contains("takes no debug commands");

        var run = new DebuggedRun(
                console,
                "D/plain",
                breakingAt(IntStream.range(0, 200)
                        .mapToObj(n -> n == 0 ? "one" : "step " + n)
                        .toArray(String[]::new)));
        run.nextPause();
        String route = "/api/runs/" + run.id + "/debug";
        assertThat(problem(400, console.post(route, "{\"action\":\"step\"}"))).contains("\"pause\" is missing");
        assertThat(problem(400, console.post(route, "{\"action\":\"next\"}"))).contains("Use one of", "stepOver");
        assertThat(problem(400, console.post(route, "{\"action\":\"setBreakpoint\",\"breakpoint\":{}}")))
                .contains("\"source\" or a \"name\"");
        assertThat(problem(400, console.post(route, "{\"action\":\"setBreakpoint\",\"breakpoint\":{\"name\":\"x\"}}")))
                .contains("takes 200");
        assertThat(problem(
                        400,
                        console.post(
                                "/api/runs/other/events",
                                "{\"publisher\":\"p\",\"n\":1,\"at\":1,\"event\":{\"type\":\"resumed\",\"test\":1}}")))
                .contains("can be debugged");
        problem(404, console.post("/api/runs/unknown/debug", pause));
        run.finish();
        problem(409, console.post(route, pause));
    }
}
