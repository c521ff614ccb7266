package dev.runboard.junit.host;

import dev.runboard.capture.Failures;
import dev.runboard.junit.launch.PublisherSettings;
import dev.runboard.junit.listener.CommandedLane;
import dev.runboard.junit.listener.Describer;
import dev.runboard.junit.listener.RunningTests;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.store.RunId;
import dev.runboard.worker.Order;
import dev.runboard.worker.Reply;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs the tests of one command. The listener that JUnit finds by itself sees this class on the stack, and stands back. */
final class Execution {
    private static final String BROKE_OFF = "The tests broke off";
    private static final String GONE = "It no longer exists: the test that made it has not made it again.";

    private final Order.Execute command;
    private final Requests requests;
    private final Selection selection;
    private final PublisherSettings settings;
    private final Progress progress;
    private volatile @Nullable CommandedLane opened;

    /** Given up after an {@code OutOfMemoryError}, so that the board can be told of it. */
    @SuppressWarnings("UnusedVariable")
    private byte @Nullable [] reserve = new byte[256 << 10];

    Execution(Order.Execute command, Requests requests, Selection selection) {
        this.command = command;
        this.requests = requests;
        this.selection = selection;
        if (!RunId.isValid(command.run()) || command.url().isBlank()) {
            throw new IllegalArgumentException("The command lacks a run id or a board's address: " + command + ".");
        }
        settings = requests.settings(command.url(), command.token());
        progress =
                new Progress(selection, new Describer(settings, command.scope().module()));
    }

    Reply run() {
        CommandedLane lane =
                CommandedLane.open(settings, command.run(), command.scope().module());
        opened = lane;
        Optional<String> unheard = lane.trouble();
        try {
            if (unheard.isPresent()) {
                return new Reply.Refused(unheard.get(), List.of());
            }
            requests.ownToken().ifPresent(lane::mask);
            selection.problems.forEach(
                    problem -> lane.fault(problem.className(), Failure.of(FailureKind.ERROR, problem.reason())));
            execute(lane);
            selection.awaited.stream()
                    .filter(progress::isGone)
                    .forEach(test -> lane.skip(test.identity(), test.place(), test.name(), GONE));
        } catch (RuntimeException | Error e) {
            reserve = null;
            lane.fault(BROKE_OFF, Failures.capture(e, null));
            if (e instanceof Error fatal) {
                throw fatal;
            }
        } finally {
            RunningTests.choose(null);
            lane.close();
        }
        return new Reply.Done(lane.trouble().orElse(null), progress.scenarios());
    }

    private void execute(CommandedLane lane) {
        TestExecutionListener[] listeners =
                Stream.concat(lane.listeners().stream(), Stream.of(progress)).toArray(TestExecutionListener[]::new);
        try (LauncherSession session = LauncherFactory.openSession()) {
            Launcher launcher = session.getLauncher();
            if (command.all()) {
                launcher.execute(requests.of(selection.classes, each -> FilterResult.included(null)), listeners);
            }
            execute(selection.ids, launcher, listeners);
            for (int rerun = 0; rerun < command.scope().reruns(); rerun++) {
                execute(progress.takeFailed(), launcher, listeners);
            }
        }
    }

    private void execute(Collection<UniqueId> ids, Launcher launcher, TestExecutionListener[] listeners) {
        for (List<UniqueId> plan : Selectors.plansFor(ids)) {
            launcher.execute(requests.of(Selectors.of(plan), new OnlyThese(plan)), listeners);
        }
    }

    Reply.Alive signOfLife() {
        return progress.signOfLife();
    }

    void desert() {
        CommandedLane lane = opened;
        if (lane != null) {
            lane.desert();
        }
    }
}
