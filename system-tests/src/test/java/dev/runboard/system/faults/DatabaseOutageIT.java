package dev.runboard.system.faults;

import static dev.runboard.system.faults.RunningKiosk.soon;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.fixtures.TestPostgres;
import dev.runboard.system.faults.host.Controls;
import dev.runboard.system.faults.host.Kiosk;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The database stops, or stops answering, under a host that gives Runboard its connection pool. */
class DatabaseOutageIT {
    private static final String AWAY = "database is not answering";

    private final ExecutorService threads = Executors.newCachedThreadPool();

    @TempDir
    Path home;

    private Cable cable;
    private Storage storage;

    @BeforeEach
    void layTheCable() throws IOException {
        String url = TestPostgres.shared().freshUrl();
        int port = URI.create(url.substring("jdbc:".length())).getPort();
        cable = new Cable(port);
        storage = new PostgresStorage(home, url.replace(":" + port + "/", ":" + cable.port() + "/"), true);
    }

    @AfterEach
    void stop() throws IOException {
        threads.shutdownNow();
        cable.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"stopped", "hanging"})
    void theHostStartsAndServesWithoutItAndNothingIsLostWhenItGoesInMidRun(String how) throws Exception {
        Publisher publisher = new Publisher("sales");
        Storage.Fault atTheStart = takeAway(how);
        try (atTheStart;
                RunningKiosk kiosk = new RunningKiosk(storage)) {
            kiosk.awaitPage();
            assertAway(publisher.offer(kiosk.api));
            assertAway(kiosk.api.get("/api/board"));
            atTheStart.close();
            publisher.insist(kiosk.api);
            assertThat(home.resolve("kiosk/runs")).as("a fallback to files").doesNotExist();

            String held = kiosk.api.start(Controls.HELD);
            soon().until(() -> kiosk.ask("waited") == 1);
            Future<HttpResponse<String>> cutOff = sendUntilRefused(kiosk, publisher);
            try (Storage.Fault unused = takeAway(how)) {
                kiosk.ask("customer");
                assertServesThroughARush(kiosk);
                assertAway(cutOff.get());
                soon().untilAsserted(() -> assertThat(kiosk.board().notices()).anyMatch(text -> text.contains(AWAY)));
            }

            publisher.seal(kiosk.api).verify(kiosk.api);
            soon().untilAsserted(() -> assertThat(kiosk.board().notices()).isEmpty());
            HeldRun.assertEndsTruthfully(kiosk, held, 1);
            assertThat(kiosk.ask("cleaned-up")).isOne();
            assertThat(kiosk.log()).doesNotContain(TestPostgres.shared().password());
        }
    }

    private Storage.Fault takeAway(String how) {
        if (how.equals("hanging")) {
            return cable.hang();
        }
        TestPostgres.shared().stop();
        return TestPostgres.shared()::start;
    }

    private Future<HttpResponse<String>> sendUntilRefused(RunningKiosk kiosk, Publisher publisher) {
        return threads.submit(
                () -> soon().until(() -> publisher.offer(kiosk.api), answer -> answer.statusCode() != 200));
    }

    /** More publishers than the host has threads all want the one run. Some threads must be left to the host. */
    private void assertServesThroughARush(RunningKiosk kiosk) throws Exception {
        Callable<HttpResponse<String>> publish = () -> new Publisher("rush").offer(kiosk.api);
        for (Future<HttpResponse<String>> answer :
                threads.invokeAll(Collections.nCopies(Kiosk.REQUEST_THREADS + 20, publish))) {
            assertThat(answer.get().statusCode()).as(answer.get().body()).isIn(429, 503);
        }
        kiosk.awaitPage();
        assertThat(kiosk.ask("fewest-spare-threads")).isGreaterThan(Kiosk.REQUEST_THREADS / 10);
    }

    private static void assertAway(HttpResponse<String> answer) {
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(503);
        assertThat(answer.body())
                .contains(AWAY)
                .doesNotContain(TestPostgres.shared().password());
    }
}
