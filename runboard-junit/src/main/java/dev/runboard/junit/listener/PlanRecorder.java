package dev.runboard.junit.listener;

import dev.runboard.capture.Failures;
import dev.runboard.capture.Text;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.junit.launch.Launch;
import dev.runboard.junit.publishing.Parcel;
import dev.runboard.model.AttemptStatus;
import dev.runboard.scenario.defined.SliceBinding;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Follows one plan, and fills in what JUnit leaves unsaid about the tests of a container that did not run. */
final class PlanRecorder {
    final Lane lane;
    private final TestPlan plan;
    private final Map<UniqueId, Node> nodes = new ConcurrentHashMap<>();
    private Runnable restoreStreams = () -> {};

    PlanRecorder(Lane lane, TestPlan plan) {
        this.lane = lane;
        this.plan = plan;
    }

    void begin() {
        restoreStreams = Tee.install();
        registerAll(plan.getRoots(), null);
    }

    void end() {
        restoreStreams.run();
        for (RunningTest neverFinished : lane.running) {
            neverFinished.leave();
        }
    }

    private void registerAll(Set<TestIdentifier> identifiers, @Nullable Node parent) {
        for (TestIdentifier identifier : identifiers) {
            if (lane.publication.isOff()) {
                return;
            }
            Node node = add(identifier, parent);
            if (identifier.isContainer()) {
                registerAll(plan.getChildren(identifier), node);
            }
        }
    }

    /** Its node, which is made if this is the first word of it. */
    Node register(TestIdentifier identifier) {
        Node known = nodes.get(identifier.getUniqueIdObject());
        return known != null
                ? known
                : add(identifier, identifier.getParentIdObject().map(nodes::get).orElse(null));
    }

    private Node add(TestIdentifier identifier, @Nullable Node parent) {
        Node node = new Node(identifier, parent);
        nodes.put(node.id(), node);
        if (identifier.isTest()) {
            lane.declare(node);
        }
        return node;
    }

    void start(TestIdentifier identifier) {
        if (identifier.isTest()) {
            Node test = register(identifier);
            test.running = RunningTest.start(lane, test.id(), lane.declare(test));
        }
    }

    Optional<RunningTest> running(TestIdentifier identifier) {
        return Optional.ofNullable(register(identifier).running);
    }

    void finish(TestIdentifier identifier, TestExecutionResult result) {
        Node node = register(identifier);
        RunningTest running = node.running;
        node.running = null;
        if (running != null) {
            running.leave();
        }
        Throwable thrown = result.getThrowable().orElse(null);
        switch (result.getStatus()) {
            case SUCCESSFUL -> pass(node);
            case ABORTED -> skip(identifier, thrown == null ? null : Failures.message(thrown));
            case FAILED ->
                fail(node, thrown == null ? new AssertionError("It failed, and its engine gave no cause.") : thrown);
        }
        node.ended = true;
    }

    private void pass(Node node) {
        if (node.identifier.isTest()) {
            long test = lane.declare(node);
            endAttempt(
                    test,
                    Parcel.OVERHEAD,
                    launch -> new TestEvent.AttemptFinished(test, AttemptStatus.PASSED, null, null, false));
        } else {
            lane.clearFault(node);
        }
    }

    private void fail(Node node, Throwable thrown) {
        if (node.identifier.isTest()) {
            long test = lane.declare(node);
            FailureReader.Reading reading = lane.failures.read(thrown, node);
            lane.failures.sendSource(test, reading);
            endAttempt(
                    test,
                    reading.bytes(),
                    launch -> new TestEvent.AttemptFinished(
                            test, AttemptStatus.FAILED, reading.failure().get(), null, false));
        } else {
            lane.raiseFault(node, thrown, node.lineage().isEmpty() ? Stream.empty() : slicesWithin(node));
        }
    }

    /** A parameterized test that fails before its first row declares nothing, so only its fault can name its slices. */
    private Stream<SliceBinding> slicesWithin(Node node) {
        return Stream.concat(
                node.slices().stream(),
                List.copyOf(plan.getChildren(node.identifier)).stream()
                        .map(this::register)
                        .flatMap(this::slicesWithin));
    }

    /** A parameterized test or a factory that never ran has no rows, and counts as one test. */
    void skip(TestIdentifier identifier, @Nullable String reason) {
        Node node = register(identifier);
        if (node.ended) {
            return;
        }
        node.ended = true;
        Set<TestIdentifier> children = plan.getChildren(identifier);
        if (identifier.isTest() || (children.isEmpty() && node.source(MethodSource.class) != null)) {
            long test = lane.declare(node);
            String why = reason == null || reason.isBlank() ? null : Text.cut(reason);
            endAttempt(
                    test,
                    Sizes.of(why),
                    launch -> new TestEvent.AttemptFinished(test, AttemptStatus.SKIPPED, null, why, false));
        }
        for (TestIdentifier child : List.copyOf(children)) {
            skip(child, reason);
        }
    }

    private void endAttempt(long test, long bytes, Function<Launch, @Nullable RunEvent> finished) {
        lane.publication.add(new Parcel.Ending(
                new Parcel.Event(Parcel.Weight.RESULT, test, System.currentTimeMillis(), bytes, finished)));
    }
}
