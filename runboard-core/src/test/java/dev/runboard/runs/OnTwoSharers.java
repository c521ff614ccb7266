package dev.runboard.runs;

import static org.awaitility.Awaitility.await;

import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunStarted;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.fixtures.TestClock;
import dev.runboard.fixtures.TestPostgres;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Two replicas' runs on one database, with one clock. Neither coordinates until it is told to. */
abstract class OnTwoSharers {
    static final RunOpened OPENED = new RunOpened("shop", null, null, false);

    final TestClock clock = new TestClock();
    final String url = TestPostgres.shared().freshUrl();

    @TempDir
    Path home;

    Sharer a;
    Sharer b;

    @BeforeEach
    void open() throws IOException {
        a = new Sharer(url, home.resolve("a"), clock);
        b = new Sharer(url, home.resolve("b"), clock);
    }

    @AfterEach
    void close() throws IOException {
        a.close();
        b.close();
    }

    Run executingOnA() {
        Run run = a.runs.open(new RunOpened("shop", null, null, true));
        run.record(new RunStarted("a"));
        return run;
    }

    static RunEvent declared(long test) {
        return new TestDeclared(test, "t" + test, List.of(), "t" + test, null, List.of());
    }

    static ConditionFactory soon() {
        return await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofSeconds(30));
    }
}
