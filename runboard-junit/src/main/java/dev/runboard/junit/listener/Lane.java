package dev.runboard.junit.listener;

import dev.runboard.capture.Repository;
import dev.runboard.capture.RunSources;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.junit.launch.Handover;
import dev.runboard.junit.launch.Launch;
import dev.runboard.junit.launch.PublisherSettings;
import dev.runboard.junit.launch.Starter;
import dev.runboard.junit.launch.Surroundings;
import dev.runboard.junit.publishing.Complaints;
import dev.runboard.junit.publishing.Parcel;
import dev.runboard.junit.publishing.Parcel.Weight;
import dev.runboard.junit.publishing.Publication;
import dev.runboard.model.BoundTest.Binding;
import dev.runboard.model.SourceFile;
import dev.runboard.scenario.defined.SliceBinding;
import dev.runboard.threads.Daemons;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.UniqueId;

/** One JVM's share of a run, from its first plan until it knows that no other will come. */
final class Lane {
    /** Maven's own JVM may live on for long. A rerun follows at once, so this much quiet is the end. */
    private static final Duration LAST_PLAN = Duration.ofSeconds(3);

    final Publication publication;
    final FailureReader failures;
    final RunSources sources;
    final Set<RunningTest> running = ConcurrentHashMap.newKeySet();
    private final Starter starter;
    private final boolean sharesJvmWithExtension;
    private final Pulse pulse;
    private final Thread exit;
    private final Thread opener = Thread.currentThread();
    /** A rerun has the same unique ids, and so becomes another attempt. */
    private final Map<UniqueId, Long> tests = new ConcurrentHashMap<>();

    private final Map<UniqueId, Long> faults = new ConcurrentHashMap<>();
    private final Set<TestEvent.Bound> bindings = ConcurrentHashMap.newKeySet();
    private final @Nullable String eventModel;
    private final AtomicLong numbers = new AtomicLong();
    private @Nullable Long pausedAt;
    private boolean closed;
    private volatile boolean finished;

    Lane(Publication publication, PublisherSettings settings, Surroundings here) {
        this.publication = publication;
        sources = new RunSources(
                Repository.UNKNOWN, event -> send(Weight.DETAIL, launch -> inModule(event.get(), launch)));
        failures = new FailureReader(publication, sources);
        starter = here.starter();
        sharesJvmWithExtension = starter == Starter.MAVEN_ITSELF && Handover.isWanted(here);
        eventModel = settings.eventModel();
        pulse = new Pulse(this, settings.stall());
        exit = new Daemons("exit", Lane.class.getClassLoader()).newThread(this::close);
    }

    static Lane open(PublisherSettings settings, Surroundings here, Complaints complaints) {
        Lane lane = new Lane(new Publication(settings, here, complaints), settings, here);
        lane.begin();
        if (Handover.isWanted(here)) {
            // The board must have the run before the extension learns of it.
            lane.publication.add(new Parcel.Receipt(() -> {}));
        }
        lane.send(Weight.ESSENTIAL, launch -> launch.join(settings, here));
        lane.publication.open();
        return lane;
    }

    void begin() {
        send(Weight.ESSENTIAL, Launch::run);
        send(Weight.ESSENTIAL, Launch::lane);
        Runtime.getRuntime().addShutdownHook(exit);
        pulse.start();
    }

    private static @Nullable RunEvent inModule(@Nullable SourceFile file, Launch launch) {
        return file == null ? null : new RunEvent.SourceKept(file.inModule(launch.module()));
    }

    void send(Weight weight, Function<Launch, @Nullable RunEvent> event) {
        publication.add(new Parcel.Event(weight, 0, System.currentTimeMillis(), Parcel.OVERHEAD, event));
    }

    long nextNumber() {
        return numbers.incrementAndGet();
    }

    /** The test's number. The first call for it declares it. */
    long declare(Node test) {
        Long known = tests.get(test.id());
        if (known != null) {
            return known;
        }
        long number = nextNumber();
        tests.put(test.id(), number);
        send(Weight.RESULT, launch -> Naming.declare(number, test, launch.module()));
        for (SliceBinding binding : test.slices()) {
            bind(number, binding.model(), binding.slice());
        }
        return number;
    }

    /** A binding is sent once, though an annotation, a scenario and a rerun may all give it. */
    void bind(long test, @Nullable String model, String slice) {
        var bound = new TestEvent.Bound(test, modelOr(model), slice);
        if (bindings.add(bound)) {
            send(Weight.RESULT, launch -> bound);
        }
    }

    private @Nullable String modelOr(@Nullable String named) {
        return named == null ? eventModel : named;
    }

    /** A later failure of the same container takes the place of this one. */
    void raiseFault(Node container, Throwable thrown, Stream<SliceBinding> specified) {
        List<Binding> slices = specified
                .map(slice -> new Binding(modelOr(slice.model()), slice.slice()))
                .distinct()
                .toList();
        long fault = faults.computeIfAbsent(container.id(), id -> nextNumber());
        FailureReader.Reading failure = failures.read(thrown, container);
        publication.add(new Parcel.Event(
                Weight.RESULT,
                0,
                System.currentTimeMillis(),
                failure.bytes(),
                launch -> new RunEvent.FaultRaised(
                        fault, Naming.ofContainer(container), failure.failure().get(), slices)));
    }

    void clearFault(Node container) {
        Long fault = faults.remove(container.id());
        if (fault != null) {
            send(Weight.RESULT, launch -> new RunEvent.FaultCleared(fault));
        }
    }

    /** Whether it takes another plan. */
    synchronized boolean resume() {
        if (!closed) {
            pausedAt = null;
        }
        return !closed;
    }

    /** A plan is over. */
    void pause() {
        synchronized (this) {
            pausedAt = System.nanoTime();
        }
        if (!starter.executesSeveralPlans()) {
            finish();
        } else if (sharesJvmWithExtension) {
            // The build could end before the extension has its note. A fork's exit waits for that anyway.
            publication.awaitArrival();
        }
    }

    /** No other plan will come. */
    void finish() {
        finished = true;
        close();
        forgetExit();
    }

    /** Ends a lane whose JVM will outlive its tests. */
    void closeIfLeft() {
        synchronized (this) {
            if (starter != Starter.MAVEN_ITSELF
                    || pausedAt == null
                    || System.nanoTime() - pausedAt < LAST_PLAN.toNanos()) {
                return;
            }
            sayGoodbye();
        }
        publication.close();
        forgetExit();
    }

    void forgetExit() {
        try {
            Runtime.getRuntime().removeShutdownHook(exit);
        } catch (IllegalStateException exiting) {
            // The hook is running, and finds nothing left to do.
        }
    }

    private void close() {
        try {
            sayGoodbye();
            publication.close();
        } catch (Throwable unexpected) {
            publication.abandon(unexpected);
        }
    }

    private boolean endsEarly() {
        if (starter == Starter.RUNNER) {
            return !finished;
        }
        // Between two classes, a fork that is stopped looks like one that is done, but for who ends it.
        return pausedAt == null || (starter == Starter.MAVEN_FORK && !EarlyExit.isAskedOnlyBy(opener));
    }

    private synchronized void sayGoodbye() {
        if (closed || publication.isOff()) {
            closed = true;
            return;
        }
        closed = true;
        if (endsEarly()) {
            running.forEach(RunningTest::sendAllOutput);
            RunEvent fault = EarlyExit.fault(nextNumber());
            send(Weight.ESSENTIAL, launch -> fault);
        } else {
            long number = nextNumber();
            send(Weight.ESSENTIAL, launch -> EarlyExit.ifBuildDied(number, launch));
        }
        sources.finish();
        RunEvent last = pulse.heartbeat();
        send(Weight.ESSENTIAL, launch -> last);
        send(Weight.ESSENTIAL, launch -> new RunEvent.LaneClosed());
        send(Weight.ESSENTIAL, launch -> launch.ownsRun() ? new RunEvent.RunSealed() : null);
        publication.takeNoMore();
    }
}
