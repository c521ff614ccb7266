package dev.runboard.cli;

import dev.runboard.capture.Failures;
import dev.runboard.cli.eventmodel.EventModelCommand;
import dev.runboard.cli.eventmodel.ImportEventModelCommand;
import dev.runboard.cli.eventmodel.SliceCoverageCommand;
import dev.runboard.cli.follow.AwaitRunCommand;
import dev.runboard.cli.follow.RunCommand;
import dev.runboard.cli.modelwatch.WatchEventModelCommand;
import dev.runboard.cli.plans.PlansCommand;
import dev.runboard.cli.publish.PublishCommand;
import dev.runboard.cli.queries.CompareCommand;
import dev.runboard.cli.queries.FailingSpecCommand;
import dev.runboard.cli.queries.FailingTestsCommand;
import dev.runboard.cli.queries.FlakyLedgerCommand;
import dev.runboard.cli.queries.ListRunnersCommand;
import dev.runboard.cli.queries.ListRunsCommand;
import dev.runboard.cli.queries.ListScenariosCommand;
import dev.runboard.cli.queries.RunStatusCommand;
import dev.runboard.cli.queries.TestHistoryCommand;
import dev.runboard.cli.queries.TrendsCommand;
import dev.runboard.cli.queue.QueueCommand;
import dev.runboard.cli.report.ReportCommand;
import dev.runboard.cli.report.TunedJvm;
import dev.runboard.cli.resident.ResidentCommand;
import dev.runboard.cli.review.ReviewCommand;
import dev.runboard.cli.suite.WatchCommand;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.ExitCode;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.transfer.ExportRunCommand;
import dev.runboard.cli.transfer.ImportCommand;
import dev.runboard.cli.ui.UiCommand;
import dev.runboard.trouble.Refusal;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Picks the command, and turns what goes wrong into a message on standard error and the exit code 2. */
@Command(
        name = "runboard",
        description = "Shows test runs live.",
        versionProvider = RunboardCommand.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        footerHeading = "%nExamples:%n",
        footer = {"  runboard ui", "  runboard failing-tests", "  runboard run --help"})
public final class RunboardCommand {
    private static final List<Class<?>> COMMANDS = List.of(
            UiCommand.class,
            ReportCommand.class,
            ImportCommand.class,
            RunCommand.class,
            QueueCommand.class,
            PlansCommand.class,
            ListScenariosCommand.class,
            ListRunnersCommand.class,
            ListRunsCommand.class,
            RunStatusCommand.class,
            FailingTestsCommand.class,
            FailingSpecCommand.class,
            CompareCommand.class,
            FlakyLedgerCommand.class,
            TestHistoryCommand.class,
            TrendsCommand.class,
            ReviewCommand.class,
            PublishCommand.class,
            AwaitRunCommand.class,
            ExportRunCommand.class,
            ResidentCommand.class,
            WatchCommand.class,
            ImportEventModelCommand.class,
            WatchEventModelCommand.class,
            EventModelCommand.class,
            SliceCoverageCommand.class,
            SchemaCommand.class,
            CompletionCommand.class);

    @Option(names = "--json", scope = ScopeType.INHERIT, order = 95, description = "Prints JSON, in a terminal too.")
    boolean json;

    @Option(
            names = "--text",
            scope = ScopeType.INHERIT,
            order = 96,
            description = "Prints words and tables, outside a terminal too.")
    boolean text;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 98,
            description = "Shows this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            order = 99,
            description = "Prints Runboard's version.")
    boolean version;

    private RunboardCommand() {}

    public static void main(String[] arguments) {
        TunedJvm.report(RunboardCommand.class, arguments).ifPresent(System::exit);
        // The JVM's own code for an uncaught error is 1, which here means that a run did not pass.
        Thread.currentThread().setUncaughtExceptionHandler((main, error) -> {
            Output.remark(Failures.stack(error));
            System.exit(ExitCode.TROUBLE);
        });
        System.exit(execute(arguments));
    }

    static int execute(String... arguments) {
        int code = commandLine(arguments.length == 0 ? "" : arguments[0]).execute(arguments);
        if (code == ExitCode.DONE && System.out.checkError()) {
            Output.remark("Standard output did not take the whole result: it was closed, or the disk is full.");
            return ExitCode.TROUBLE;
        }
        return code;
    }

    /** Reading a command's options takes time, so if the name is a command's, the others are left out. */
    static CommandLine commandLine(String name) {
        RunboardCommand root = new RunboardCommand();
        CommandLine line = new CommandLine(root);
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> command.getAnnotation(Command.class).name().equals(name))
                .toList();
        (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
        return line.setExpandAtFiles(false)
                .setParameterExceptionHandler((mistake, given) -> explainUsage(mistake))
                .setExecutionExceptionHandler((thrown, command, parsed) -> explain(thrown))
                .setExecutionStrategy(parsed -> {
                    Output.force(root.json, root.text);
                    return new CommandLine.RunLast().execute(parsed);
                });
    }

    private static int explainUsage(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        Output.remark(String.valueOf(mistake.getMessage()));
        if (!UnmatchedArgumentException.printSuggestions(mistake, command.getErr())) {
            command.usage(command.getErr());
        }
        return ExitCode.TROUBLE;
    }

    private static int explain(Exception thrown) {
        boolean foreseen = thrown instanceof CommandFailure || thrown instanceof Refusal;
        Output.remark(foreseen ? String.valueOf(thrown.getMessage()) : Failures.stack(thrown));
        return ExitCode.TROUBLE;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "runboard " + RunboardCommand.class.getPackage().getImplementationVersion()
            };
        }
    }
}
