package dev.runboard.cli.resident;

import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.project.BuildResult;
import dev.runboard.cli.project.BuiltSuite;
import dev.runboard.cli.project.Rebuilder;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.workers.ModuleCode;
import dev.runboard.cli.workers.Workers;
import dev.runboard.model.RunMode;
import dev.runboard.wire.CommandResult;
import dev.runboard.wire.RunnerCommand;
import dev.runboard.wire.RunnerRegistration;
import dev.runboard.wire.RunnerState;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** A runner's work, all on the caller's thread: a command first, then a new build's tests, then warm JVMs. */
final class Resident {
    private static final long GLANCE_MILLIS = 100;

    private final Identity identity;
    private final Desk desk;
    private final BoardLink link;
    private final Rebuilder rebuilder;
    private final Workers workers;
    private final Inventory inventory;
    private final BooleanSupplier ending;
    private final Deque<ModuleCode> toWarm = new ArrayDeque<>();
    private boolean hasHadTests;

    Resident(
            Identity identity,
            Desk desk,
            BoardLink link,
            Rebuilder rebuilder,
            Workers workers,
            BooleanSupplier interrupted) {
        this.identity = identity;
        this.desk = desk;
        this.link = link;
        this.rebuilder = rebuilder;
        this.workers = workers;
        inventory = new Inventory(workers);
        ending = () -> interrupted.getAsBoolean() || desk.failure().isPresent() || !rebuilder.isWatching();
    }

    /** Returns when it is interrupted, and throws a {@link CommandFailure} if it cannot go on. */
    void serve() throws InterruptedException {
        while (!ending.getAsBoolean()) {
            Optional<RunnerCommand> command = desk.command();
            if (command.isPresent()) {
                carryOut(command.get());
                tidy();
            } else if (desk.hasUnseenBuild()) {
                var unused = catchUp(ending);
                link.tell();
                tidy();
            } else if (!toWarm.isEmpty()) {
                workers.warmUp(
                        toWarm.remove(), link.board().map(BoardClient::mount).orElse(null), this::warmingIsInTheWay);
            } else {
                desk.awaitWork(GLANCE_MILLIS);
            }
        }
        if (!rebuilder.isWatching()) {
            desk.fail("The project is no longer watched, after the error above. Start the runner again.");
        }
        desk.failure().ifPresent(reason -> {
            throw new CommandFailure(reason);
        });
    }

    private boolean warmingIsInTheWay() {
        return ending.getAsBoolean()
                || desk.command()
                        .filter(command -> command.mode() == RunMode.COLD)
                        .isPresent();
    }

    private void tidy() {
        List<ModuleTests> modules = inventory.modules();
        workers.keepOnly(modules.stream()
                .filter(ModuleTests::hasAnything)
                .map(ModuleTests::code)
                .toList());
        toWarm.clear();
        modules.stream()
                .filter(module -> !module.found().isEmpty())
                .map(ModuleTests::code)
                .forEach(toWarm::add);
    }

    private void carryOut(RunnerCommand command) {
        long began = System.nanoTime();
        BooleanSupplier stop = () -> desk.isCancelled() || ending.getAsBoolean();
        // A build would take the classes from under the tests.
        rebuilder.buildOnlyWhenAsked(true);
        CommandResult result = catchUp(stop)
                .map(obstacle -> Execution.refusal(command, obstacle))
                .orElseGet(() -> stop.getAsBoolean()
                        ? new CommandResult(command.run(), List.of(), null)
                        : execute(command, stop));
        rebuilder.buildOnlyWhenAsked(false);
        if (ending.getAsBoolean()) {
            result = new CommandResult(command.run(), result.losses(), result.faults(), "Its runner was stopped.");
        }
        Journal.finished(
                result,
                desk.isCancelled(),
                Duration.ofNanos(System.nanoTime() - began).toMillis());
        inventory.takeRegistration(identity).ifPresent(desk::offer);
        desk.finish(result);
        link.tell();
    }

    private CommandResult execute(RunnerCommand command, BooleanSupplier stop) {
        return new Execution(command, identity.warm(), inventory, workers)
                .run(() -> link.board().orElseThrow(), stop);
    }

    /** Brings the tests up to the sources as they are now, unless it is stopped. Gives the reason why none can run. */
    private Optional<String> catchUp(BooleanSupplier stop) {
        Optional<BuildResult> current = rebuilder.awaitCurrent(stop);
        long build = desk.buildsEnded();
        if (current.isEmpty()) {
            return Optional.empty();
        }
        BuiltSuite suite = current.get().suite();
        if (suite == null) {
            if (desk.registration().isEmpty()) {
                desk.offer(identity.registration());
            }
            desk.settle(build, RunnerState.BUILD_FAILED);
            return Optional.of(
                    "The build is broken, so nothing was run.\n" + current.get().explanation());
        }
        inventory.refresh(suite, desk.command().map(RunnerCommand::all).orElse(true), stop);
        if (stop.getAsBoolean()) {
            return Optional.empty();
        }
        Optional<String> obstacle = inventory.isEmpty() ? Optional.of(whyNoTests(suite)) : Optional.empty();
        if (obstacle.isPresent() && !hasHadTests) {
            throw new CommandFailure(obstacle.get());
        }
        hasHadTests = true;
        obstacle.ifPresent(Output::remark);
        Optional<RunnerRegistration> news = inventory.takeRegistration(identity);
        news.ifPresent(desk::offer);
        desk.settle(
                build,
                obstacle.isPresent() && !inventory.failures().isEmpty() ? RunnerState.BUILD_FAILED : RunnerState.READY);
        news.ifPresent(registration -> link.tell());
        return obstacle;
    }

    private String whyNoTests(BuiltSuite suite) {
        return inventory.failures().isEmpty()
                ? "The suite \"" + suite.suite() + "\" in " + suite.root()
                        + " has no tests. A runner offers what \"mvn test\" runs on the JUnit Platform or, with --class-path, what lies in the folders of --test-root."
                : String.join("\n", inventory.failures());
    }
}
