package dev.runboard.cli.plans;

import dev.runboard.cli.client.Answer;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.ExitCode;
import dev.runboard.cli.terminal.Interruption;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.terminal.TimeLimit;
import dev.runboard.plans.Control;
import dev.runboard.plans.view.PlanEntry;
import dev.runboard.plans.view.PlanSteered;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lists, shows, saves, steers and deletes plans and ladders. */
@Command(
        name = "plans",
        description = "Shows, saves and steers an application's plans and ladders.",
        footer = {
            "  runboard plans",
            "  runboard plans save flaky.json",
            "  runboard plans top-up 'What is flaky' --wait",
            "  runboard plans halt 'What is flaky'"
        })
public final class PlansCommand implements Callable<Integer> {
    private static final String ACTIONS =
            "list, show, save, top-up, pause, resume, halt, halt-all, start-over or delete";

    private record Deleted(String deleted) {}

    @Parameters(index = "0", arity = "0..1", paramLabel = "ACTION", description = ACTIONS + ". Without one, list.")
    String action = "list";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "PLAN",
            description = "Its name or id; for save, a JSON file.")
    @Nullable
    String subject;

    @Option(
            names = {"-w", "--wait"},
            description =
                    "After top-up or resume, waits until it stands still, and exits with 1 if a run failed or any is missing.")
    boolean await;

    @Option(
            names = {"-t", "--timeout"},
            paramLabel = "TIME",
            defaultValue = "30m",
            converter = TimeLimit.Converter.class,
            description = "Stops waiting after this long: ${DEFAULT-VALUE} unless given, as in 90s or 2h, or \"off\".")
    TimeLimit timeout = TimeLimit.NONE;

    @Mixin
    BoardOptions options = new BoardOptions();

    @Override
    public Integer call() {
        if (await && !action.matches("top-up|resume")) {
            throw new CommandFailure("--wait goes with top-up or resume, not with " + action + ".");
        }
        switch (action) {
            case "list" -> list();
            case "save" -> {
                PlanFile file = PlanFile.read(Path.of(subject("a JSON file")));
                file.saveTo(connect()).print(PlanWords::inFull);
            }
            case "show" -> {
                String wanted = plan();
                PlanClient plans = connect();
                plans.detail(plans.find(wanted)).print(PlanWords::inFull);
            }
            case "delete" -> delete(plan());
            default -> {
                return steer(control(), plan());
            }
        }
        return ExitCode.DONE;
    }

    private void list() {
        if (subject != null) {
            throw new CommandFailure("list takes no plan. To see one, use: runboard plans show PLAN");
        }
        connect().listing().print(PlanWords::list);
    }

    private void delete(String wanted) {
        PlanClient plans = connect();
        PlanEntry plan = plans.find(wanted);
        plans.delete(plan);
        Output.result(new Deleted(plan.id()), "Deleted \"" + plan.name() + "\". Its finished runs stay.");
    }

    private int steer(Control control, String wanted) {
        PlanClient plans = connect();
        PlanEntry plan = plans.find(wanted);
        Answer<PlanSteered> steered = plans.steer(plan, control);
        if (!await) {
            steered.print(PlanSteered::message);
            return ExitCode.DONE;
        }
        Output.remark(steered.value().message());
        return Interruption.around(interruption -> new PlanWait(plans, plan, timeout, interruption).toItsEnd());
    }

    private Control control() {
        return Stream.of(Control.values())
                .filter(control -> control.word().equals(action))
                .findFirst()
                .orElseThrow(() -> new CommandFailure("\"" + action + "\" is not an action. Use " + ACTIONS + "."));
    }

    private String plan() {
        return subject("a plan's name or id");
    }

    private String subject(String what) {
        if (subject == null) {
            throw new CommandFailure(action + " needs " + what + ". \"runboard plans --help\" has examples.");
        }
        return subject;
    }

    private PlanClient connect() {
        return new PlanClient(options.connectToApplication());
    }
}
