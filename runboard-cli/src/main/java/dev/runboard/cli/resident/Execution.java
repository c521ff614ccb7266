package dev.runboard.cli.resident;

import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.workers.ModuleCode;
import dev.runboard.cli.workers.Outcome;
import dev.runboard.cli.workers.Workers;
import dev.runboard.model.RunMode;
import dev.runboard.store.RunId;
import dev.runboard.wire.CommandResult;
import dev.runboard.wire.RunnerCommand;
import dev.runboard.wire.WorkerLoss;
import dev.runboard.worker.Order;
import dev.runboard.worker.Reply;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Carries out one command, a module after another. It trusts nothing in the command that the runner did not register. */
final class Execution {
    private static final int MOST_NAMED = 5;

    private final RunnerCommand command;
    private final RunMode mode;
    private final Inventory inventory;
    private final Workers workers;
    private final List<WorkerLoss> losses = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    Execution(RunnerCommand command, boolean offersWarm, Inventory inventory, Workers workers) {
        this.command = command;
        this.mode = offersWarm ? command.mode() : RunMode.COLD;
        this.inventory = inventory;
        this.workers = workers;
    }

    CommandResult run(Supplier<BoardClient> board, BooleanSupplier stop) {
        List<String> asked = command.all()
                ? List.of()
                : command.identities().stream().distinct().toList();
        List<String> gone =
                asked.stream().filter(identity -> !inventory.has(identity)).toList();
        List<String> strange =
                gone.stream().filter(identity -> !inventory.had(identity)).toList();
        if (!RunId.isValid(command.run())) {
            return refusal(command, "The command names no valid run, so nothing was run.");
        }
        if (!strange.isEmpty()) {
            return refusal(command, "This runner has not registered " + some(strange) + ", so nothing was run.");
        }
        if (!command.all() && asked.isEmpty()) {
            return refusal(command, "The command names no test, so nothing was run.");
        }
        if (command.all() || !gone.isEmpty()) {
            faults.addAll(inventory.failures());
        }
        if (!gone.isEmpty() && gone.size() == asked.size() && faults.isEmpty()) {
            return refusal(
                    command, "The runner no longer has " + some(gone) + ": renamed or removed in the latest build.");
        }
        Journal.running(command, mode, command.all() ? inventory.tests().size() : asked.size() - gone.size());
        for (ModuleTests module : inventory.modules()) {
            if (!stop.getAsBoolean() && module.failure() == null) {
                runShare(module, asked, board.get(), stop);
            }
        }
        return new CommandResult(command.run(), losses, faults, null);
    }

    private void runShare(ModuleTests module, List<String> asked, BoardClient board, BooleanSupplier stop) {
        List<String> identities = new ArrayList<>();
        Map<String, List<String>> addresses = new HashMap<>();
        for (String identity : asked) {
            module.named(identity).ifPresent(test -> {
                identities.add(identity);
                addresses.put(test.test().identity(), test.addresses());
            });
        }
        if (command.all() ? !module.hasAnything() : identities.isEmpty()) {
            return;
        }
        ModuleCode code = module.code();
        Order.Execute order = new Order.Execute(
                code.scope(), command.run(), board.mount(), board.token(), command.all(), identities, addresses);
        Outcome outcome =
                mode == RunMode.WARM ? workers.askWarm(code, order, stop) : workers.askCold(code, order, stop);
        outcome.refusal().map(code::about).ifPresent(faults::add);
        if (outcome instanceof Outcome.Lost lost) {
            losses.add(lost.loss());
        } else if (outcome instanceof Outcome.Answered answered && answered.reply() instanceof Reply.Done done) {
            Optional.ofNullable(done.undelivered()).map(code::about).ifPresent(faults::add);
            inventory.learn(module, order, done.scenarios());
        }
    }

    static CommandResult refusal(RunnerCommand command, String reason) {
        return new CommandResult(command.run(), List.of(), reason);
    }

    private static String some(List<String> identities) {
        return identities.stream()
                        .limit(MOST_NAMED)
                        .map(each -> '"' + each + '"')
                        .collect(Collectors.joining(", "))
                + (identities.size() > MOST_NAMED ? " and " + (identities.size() - MOST_NAMED) + " more" : "");
    }
}
