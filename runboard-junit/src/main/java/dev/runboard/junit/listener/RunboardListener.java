package dev.runboard.junit.listener;

import dev.runboard.junit.launch.PublisherSettings;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.reporting.FileEntry;
import org.junit.platform.engine.reporting.ReportEntry;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * Publishes a test run to the boards that it finds. It is called from any thread, never throws, and waits for a board
 * only when the run is over. JUnit makes one for each launcher session, so what outlasts that is in {@link Lanes}.
 */
public final class RunboardListener implements TestExecutionListener {
    private final Lanes lanes;
    private Lanes.@Nullable Turn turn;
    private volatile @Nullable PlanRecorder recorder;

    public RunboardListener() {
        this(Lanes.OF_THIS_JVM);
    }

    RunboardListener(Lanes lanes) {
        this.lanes = lanes;
    }

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        try {
            turn = lanes.begin(PublisherSettings.read(
                    key -> plan.getConfigurationParameters().get(key).orElse(null)));
            Lane lane = turn.lane();
            recorder = lane == null || lane.publication.isOff() ? null : new PlanRecorder(lane, plan);
        } catch (Throwable unexpected) {
            lanes.complaints.tell(unexpected);
        }
        tell(PlanRecorder::begin);
    }

    @Override
    public void testPlanExecutionFinished(TestPlan plan) {
        endPlan();
    }

    /** JUnit does not say that a plan is over if an error has broken it off. */
    void endPlan() {
        try {
            PlanRecorder ended = recorder;
            recorder = null;
            if (ended != null) {
                ended.end();
            }
            if (turn != null) {
                lanes.end(turn);
                turn = null;
            }
        } catch (Throwable unexpected) {
            lanes.complaints.tell(unexpected);
        }
    }

    @Override
    public void dynamicTestRegistered(TestIdentifier test) {
        tell(plan -> plan.register(test));
    }

    @Override
    public void executionSkipped(TestIdentifier test, @Nullable String reason) {
        tell(plan -> plan.skip(test, reason));
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        tell(plan -> plan.start(test));
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        tell(plan -> plan.finish(test, result));
    }

    @Override
    public void reportingEntryPublished(TestIdentifier test, ReportEntry entry) {
        tell(plan ->
                plan.running(test).ifPresent(running -> entry.getKeyValuePairs().forEach(running::report)));
    }

    /** Before JUnit 5.12 there is no such entry; nothing calls this then, so nothing loads its class. */
    @Override
    public void fileEntryPublished(TestIdentifier test, FileEntry entry) {
        Path file = entry.getPath();
        String mediaType = entry.getMediaType().orElse(null);
        tell(plan -> plan.running(test).ifPresent(running -> running.attach(file, mediaType)));
    }

    private void tell(Consumer<PlanRecorder> news) {
        PlanRecorder plan = recorder;
        if (plan != null && !plan.lane.publication.isOff()) {
            try {
                news.accept(plan);
            } catch (Throwable unexpected) {
                plan.lane.publication.abandon(unexpected);
            }
        }
    }
}
