package dev.runboard.cli;

import dev.runboard.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a home, and a board in it with scenarios that pass, fail and wait. */
abstract class OnABoard {
    final CountDownLatch entered = new CountDownLatch(1);
    final CountDownLatch released = new CountDownLatch(1);
    final AtomicBoolean cleanedUp = new AtomicBoolean();
    Path home;
    TestBoard board;

    @BeforeEach
    void openBoard(@TempDir Path folder) throws Exception {
        home = folder;
        board = open();
    }

    TestBoard open() throws Exception {
        return new TestBoard(
                home,
                "shop",
                Map.of("runboard.allow", "Cart/*,Till/*,Slow/*"),
                Scenario.of("Cart", "Is empty", s -> s.then("it has nothing", t -> t.check("items", 0, 0))),
                Scenario.of("Cart", "Takes an item", s -> s.then("it has one", t -> t.check("items", 1, 1))),
                Scenario.of("Till", "Adds Bob's | items", s -> {
                    var price = s.given("a price", t -> 40);
                    s.then("the total is right", t -> {
                        t.log("adding up");
                        t.check("total", 42, price.get());
                    });
                    s.then("a receipt is printed", t -> {});
                }),
                Scenario.of(
                        "Slow",
                        "Waits",
                        s -> s.act("waiting", t -> {
                            t.cleanUp(cleanedUp, flag -> flag.set(true));
                            entered.countDown();
                            released.await();
                        })),
                Scenario.of("Admin", "Wipes all", s -> s.act("wiping", t -> {})));
    }

    @AfterEach
    void closeBoard() throws IOException {
        released.countDown();
        board.close();
    }
}
