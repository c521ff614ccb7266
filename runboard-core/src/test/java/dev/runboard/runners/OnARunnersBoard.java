package dev.runboard.runners;

import dev.runboard.Runboard;
import dev.runboard.fixtures.FakeRunner;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.Changes;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.Board;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A board with two quick scenarios, and a runner that has yet to register. */
abstract class OnARunnersBoard {
    static final String ADDS = "com.acme.TillTest#adds";
    static final String ROUNDS = "com.acme.TillTest#rounds";
    static final String PRINTS = "com.acme.ReceiptTest#prints";

    @TempDir
    Path home;

    TestConsole console;
    FakeRunner runner;

    @BeforeEach
    void openABoard() {
        open();
    }

    void open(String... settings) {
        if (console != null) {
            console.close();
        }
        String[] all = Stream.concat(Stream.of("access=local", "allow=*"), Stream.of(settings))
                .toArray(String[]::new);
        console = new TestConsole(
                home,
                Runboard.builder()
                        .scenarios(
                                Scenario.of("Quick", "a", s -> s.act("does nothing", t -> {})),
                                Scenario.of(
                                        "Quick",
                                        "fails",
                                        s -> s.act("throws", t -> {
                                            throw new IllegalStateException("no");
                                        }))),
                all);
        console.runboard.hostReady();
        runner = new FakeRunner(console, "r1");
    }

    @AfterEach
    void close() {
        console.close();
    }

    FakeRunner registered() {
        return runner.register(ADDS, ROUNDS + "*", PRINTS);
    }

    /** A finished run of all. */
    String ran(String... identities) {
        String run = runner.startAll();
        runner.take();
        runner.execute(run, identities);
        return runner.finish(run).id();
    }

    Board board() {
        return console.get("/api/board", Board.class);
    }

    String heldFor(String run) {
        return board().queue().waiting().stream()
                .filter(entry -> entry.run().equals(run))
                .findAny()
                .orElseThrow()
                .heldFor();
    }

    <T> List<T> entities(String run, Class<T> type) {
        return console.get("/api/runs/" + run + "/changes", Changes.class).entities().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }
}
