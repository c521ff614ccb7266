package dev.runboard.junit.host;

import dev.runboard.junit.fixtures.LoopbackBoard;
import dev.runboard.model.TestCase;
import dev.runboard.worker.FoundTest;
import dev.runboard.worker.Order;
import dev.runboard.worker.Reply;
import dev.runboard.worker.TestScope;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a board with an open run, and a worker in this JVM. */
abstract class WithWorker {
    static final String RUN = "asked-for";

    @TempDir
    Path folder;

    LoopbackBoard board;
    final Worker worker = new Worker();
    final Map<String, String> parameters = new HashMap<>();
    final List<String> groups = new ArrayList<>();
    final List<String> excludedGroups = new ArrayList<>();
    int reruns;

    @BeforeEach
    void startBoard() throws IOException {
        Samples.RAN.clear();
        board = new LoopbackBoard(folder.resolve("board"));
        board.open(RUN);
        parameters.put("runboard.home", folder.resolve("home").toString());
    }

    @AfterEach
    void stopBoard() {
        board.close();
    }

    TestScope scope(Class<?>... samples) {
        Path root = Path.of(URI.create(Samples.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
        return scope(root, Arrays.stream(samples).map(Class::getName).toList());
    }

    TestScope scope(Path root, List<String> includes) {
        return new TestScope(
                "shop",
                List.of(root.toString()),
                includes,
                List.of("Nothing"),
                groups,
                excludedGroups,
                List.of(),
                List.of(),
                parameters,
                reruns);
    }

    Reply.Discovered discover(TestScope scope) {
        return (Reply.Discovered) new Worker().carryOut(new Order.Discover(scope));
    }

    /** With no identities, it is for all tests. */
    Order.Execute command(TestScope scope, String run, List<FoundTest> hints, String... identities) {
        return new Order.Execute(
                scope,
                run,
                board.url(),
                LoopbackBoard.TOKEN,
                identities.length == 0,
                List.of(identities),
                hints.stream().collect(Collectors.toMap(hint -> hint.test().identity(), FoundTest::addresses)));
    }

    Reply execute(Class<?> sample, String... members) {
        return worker.carryOut(command(scope(sample), RUN, List.of(), identities(sample, members)));
    }

    static String[] identities(Class<?> sample, String... members) {
        return Arrays.stream(members).map(member -> sample.getName() + member).toArray(String[]::new);
    }

    List<String> identitiesOnBoard() {
        return board.outline(TestCase.class).stream().map(TestCase::identity).toList();
    }
}
