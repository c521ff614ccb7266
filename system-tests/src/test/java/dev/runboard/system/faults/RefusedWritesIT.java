package dev.runboard.system.faults;

import static dev.runboard.system.faults.RunningKiosk.soon;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.system.faults.host.Controls;
import dev.runboard.system.harness.ApiClient;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A store that is full or read-only. One host lives through all of it. */
class RefusedWritesIT {
    @ParameterizedTest
    @EnumSource
    void writesAreRefusedInPlainWordsNothingIsLostAndNoRestartIsNeeded(Store store, @TempDir Path home)
            throws Exception {
        Storage storage = store.open(home);
        Publisher over = new Publisher("over");
        Publisher begunBefore = new Publisher("begun-before");
        Publisher begunDuring = new Publisher("begun-during");
        try (RunningKiosk kiosk = new RunningKiosk(storage)) {
            over.send(kiosk.api).seal(kiosk.api);
            begunBefore.send(kiosk.api);

            try (Storage.Fault unused = storage.fill(kiosk, begunBefore.run)) {
                assertRefused(kiosk, begunBefore, store == Store.FILES ? "File too large" : "space");
                over.verify(kiosk.api);
            }
            assertRecovers(kiosk, begunBefore);

            String held = kiosk.api.start(Controls.HELD);
            soon().until(() -> kiosk.ask("waited") == 1);
            try (Storage.Fault unused = storage.makeReadOnly()) {
                String cause = store == Store.FILES ? "Permission denied" : "read-only";
                assertRefused(kiosk, begunDuring, cause);
                assertRefused(kiosk.api, "POST", "/api/runs", "{\"scenarios\":[\"" + Controls.QUICK + "\"]}", cause);
                assertRefused(kiosk.api, "PUT", "/api/runs/over/review", "{\"verdict\":\"flaky\"}", cause);
                assertRefused(kiosk.api, "PUT", "/api/runs/over/attachments/a.txt", "text", cause);
                assertRefused(kiosk.api, "POST", "/api/runs/over/eject", "", cause);
                over.verify(kiosk.api);
                kiosk.ask("customer");
                soon().until(() -> kiosk.ask("cleaned-up") == 1);
            }
            assertRecovers(kiosk, begunDuring);
            HeldRun.assertEndsTruthfully(kiosk, held, 1);
            kiosk.kill();
        }

        try (RunningKiosk next = new RunningKiosk(storage)) {
            Stream.of(over, begunBefore, begunDuring).forEach(publisher -> publisher.verify(next.api));
            assertThat(next.api.summary("over").standing().review()).isNull();
            assertThat(next.board().notices()).isEmpty();
        }
    }

    private static void assertRefused(RunningKiosk kiosk, Publisher publisher, String cause) {
        HttpResponse<String> answer = publisher.offer(kiosk.api);
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(503);
        assertThat(answer.body()).contains(cause);
        assertThat(kiosk.board().notices()).anyMatch(notice -> notice.contains(cause));
        kiosk.awaitPage();
    }

    private static void assertRefused(ApiClient api, String method, String path, String body, String cause) {
        HttpResponse<String> answer =
                api.with("Content-Type", "application/json").send(method, path, body);
        assertThat(answer.statusCode()).as(path + ": " + answer.body()).isEqualTo(503);
        assertThat(answer.body()).as(path).contains(cause);
    }

    private static void assertRecovers(RunningKiosk kiosk, Publisher publisher) {
        publisher.seal(kiosk.api).verify(kiosk.api);
        soon().untilAsserted(() -> assertThat(kiosk.board().notices()).isEmpty());
    }
}
