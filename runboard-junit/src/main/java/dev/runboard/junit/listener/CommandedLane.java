package dev.runboard.junit.listener;

import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.junit.launch.Launch;
import dev.runboard.junit.launch.PublisherSettings;
import dev.runboard.junit.launch.Starter;
import dev.runboard.junit.launch.Surroundings;
import dev.runboard.junit.publishing.Complaints;
import dev.runboard.junit.publishing.Parcel;
import dev.runboard.junit.publishing.Parcel.Weight;
import dev.runboard.junit.publishing.Publication;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.junit.platform.launcher.TestExecutionListener;

/** A worker's share of a run that a board asked for. It knows nothing of any earlier run. */
public final class CommandedLane {
    private final List<String> trouble = new CopyOnWriteArrayList<>();
    private final Complaints complaints = new Complaints(line -> trouble.add(line.replaceFirst("^Runboard: ", "")));
    private final Lane lane;
    private final RunboardListener listener;

    private CommandedLane(PublisherSettings settings, String run, @Nullable String module) {
        Surroundings here = Surroundings.now(Starter.RUNNER, false);
        lane = new Lane(
                Publication.of(Launch.commanded(run, module, here), settings, here, complaints), settings, here);
        listener = new RunboardListener(Lanes.of(lane, complaints));
        lane.begin();
    }

    /** Returns when the board has the lane, or {@link #trouble} says why not. */
    public static CommandedLane open(PublisherSettings settings, String run, @Nullable String module) {
        CommandedLane opened = new CommandedLane(settings, run, module);
        opened.lane.publication.open();
        opened.lane.publication.awaitArrival();
        return opened;
    }

    /** One whose events go nowhere. */
    public static CommandedLane rehearsal(PublisherSettings settings) {
        CommandedLane opened = new CommandedLane(settings, "rehearsal", null);
        opened.lane.publication.rehearse();
        return opened;
    }

    /** For every plan of the command, in this order. A test that two plans have gets two attempts. */
    public List<TestExecutionListener> listeners() {
        return List.of(listener, new HeadStart(lane.publication));
    }

    public void mask(String secret) {
        lane.publication.add(new Parcel.Secret(secret));
    }

    /** A failure outside any test. */
    public void fault(String name, Failure failure) {
        RunEvent fault = new RunEvent.FaultRaised(lane.nextNumber(), name, failure);
        lane.send(Weight.ESSENTIAL, launch -> fault);
    }

    /** Tells of a test that no engine has told of. */
    public void skip(String identity, List<String> place, String name, String why) {
        long test = lane.nextNumber();
        lane.send(Weight.RESULT, launch -> new TestEvent.TestDeclared(test, identity, place, name, null, List.of()));
        lane.send(
                Weight.RESULT, launch -> new TestEvent.AttemptFinished(test, AttemptStatus.SKIPPED, null, why, false));
    }

    /** Returns when the board has every event, or {@link #trouble} says why not. */
    public void close() {
        listener.endPlan();
        lane.finish();
    }

    /** Lets the JVM exit with the lane open, which the board shows as lost. */
    public void desert() {
        lane.forgetExit();
    }

    public Optional<String> trouble() {
        return trouble.stream().findFirst();
    }
}
