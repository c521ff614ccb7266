package dev.runboard.system.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.model.Entity;
import dev.runboard.model.TestCase;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CrowdIT {
    private static final int PUBLISHERS = 20;
    private static final int VIEWERS = 200;
    private static final int BATCHES = 5;

    /** Several times what the buffers at both ends of a connection hold. */
    private static final int OVERFLOW = 256 << 10;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Viewer> viewers = new ArrayList<>();

    private final Map<String, Map<Long, Entity>> snapshots = new ConcurrentHashMap<>();

    @AfterEach
    void leave() throws IOException {
        threads.shutdownNow();
        for (Viewer viewer : viewers) {
            viewer.close();
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyViewerEndsWithTheRightStateAndOneThatStopsReadingHoldsUpNobody(Store store, @TempDir Path home)
            throws Exception {
        try (RunningKiosk kiosk = new RunningKiosk(store.open(home))) {
            outrunAStalledViewer(kiosk);
            publishToACrowd(kiosk);
        }
    }

    private void outrunAStalledViewer(RunningKiosk kiosk) throws Exception {
        Publisher publisher = new Publisher("long").send(kiosk.api);
        Viewer stalled = open(kiosk, publisher);
        Future<?> reading = threads.submit(watch(kiosk, open(kiosk, publisher), publisher));
        for (int batch = 0; batch < 150; batch++) {
            publisher.send(kiosk.api);
        }
        publisher.seal(kiosk.api);
        reading.get();
        kiosk.awaitPage();

        try {
            watch(kiosk, stalled, publisher).call();
            assertThat(stalled.charactersRead()).isGreaterThan(OVERFLOW);
        } catch (EOFException droppedAfterHalfAMinute) {
            watch(kiosk, open(kiosk, publisher), publisher).call();
        }
    }

    private void publishToACrowd(RunningKiosk kiosk) throws Exception {
        List<Publisher> publishers = IntStream.range(0, PUBLISHERS)
                .mapToObj(i -> new Publisher("run-" + i, "suite-" + i).send(kiosk.api))
                .toList();
        List<Callable<Void>> everybody = new ArrayList<>();
        for (int i = 0; i < VIEWERS; i++) {
            Publisher publisher = publishers.get(i % PUBLISHERS);
            everybody.add(watch(kiosk, open(kiosk, publisher), publisher));
        }
        for (Publisher publisher : publishers) {
            everybody.add(() -> {
                for (int batch = 1; batch < BATCHES; batch++) {
                    publisher.insist(kiosk.api);
                }
                publisher.seal(kiosk.api).verify(kiosk.api);
                return null;
            });
        }
        for (Future<Void> one : threads.invokeAll(everybody)) {
            one.get();
        }
    }

    private Viewer open(RunningKiosk kiosk, Publisher publisher) throws IOException {
        Viewer viewer = new Viewer(kiosk, publisher.run);
        viewers.add(viewer);
        return viewer;
    }

    private Callable<Void> watch(RunningKiosk kiosk, Viewer viewer, Publisher publisher) {
        return () -> {
            assertThat(viewer.readToTheEnd().counts()).isEqualTo(publisher.counts());
            assertThat(viewer.entities())
                    .isEqualTo(snapshots.computeIfAbsent(publisher.run, run -> Viewer.snapshot(kiosk.api, run)));
            assertThat(viewer.entities().values())
                    .filteredOn(TestCase.class::isInstance)
                    .hasSize(publisher.counts().total());
            return null;
        };
    }
}
