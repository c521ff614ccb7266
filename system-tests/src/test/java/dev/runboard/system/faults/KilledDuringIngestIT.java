package dev.runboard.system.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KilledDuringIngestIT {
    private static final int KILLS = 20;
    private static final long SEED = Long.getLong("faults.seed", 10);

    private final List<Publisher> publishers =
            Stream.of("a", "b", "c").map(Publisher::new).toList();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Random random = new Random(SEED);

    @AfterEach
    void stop() {
        threads.shutdownNow();
    }

    @ParameterizedTest
    @EnumSource
    void twentyKillsLoseAndDoubleNoAcknowledgedEvent(Store store, @TempDir Path home) throws Exception {
        Storage storage = store.open(home);
        try (RunningKiosk first = new RunningKiosk(storage)) {
            publishers.forEach(publisher -> publisher.send(first.api));
        }
        for (int kill = 0; kill < KILLS; kill++) {
            try (RunningKiosk kiosk = new RunningKiosk(storage)) {
                publishers.forEach(publisher -> publisher.repeat(kiosk.api));
                killInMidBatch(kiosk);
            }
        }

        try (RunningKiosk kiosk = new RunningKiosk(storage)) {
            for (Publisher publisher : publishers) {
                publisher.repeat(kiosk.api);
                publisher.seal(kiosk.api).verify(kiosk.api);
            }
            assertThat(kiosk.board().notices()).isEmpty();
        }
    }

    /** The publishers send without a pause, so each of them is cut off with a batch unanswered. */
    private void killInMidBatch(RunningKiosk kiosk) throws Exception {
        CountDownLatch acknowledged = new CountDownLatch(3 + random.nextInt(6));
        List<Future<?>> sending = new ArrayList<>();
        for (Publisher publisher : publishers) {
            sending.add(threads.submit(() -> {
                while (true) {
                    publisher.send(kiosk.api);
                    acknowledged.countDown();
                }
            }));
        }
        boolean underWay = acknowledged.await(1, TimeUnit.MINUTES);
        kiosk.awaitPage();
        LockSupport.parkNanos(random.nextInt(5_000_000));
        kiosk.kill();

        for (Future<?> cutOff : sending) {
            assertThatThrownBy(cutOff::get)
                    .cause()
                    .isInstanceOf(CompletionException.class)
                    .hasCauseInstanceOf(IOException.class);
        }
        assertThat(underWay).isTrue();
    }
}
