package dev.runboard.cli;

import dev.runboard.capture.Failures;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.ExitCode;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.ui.UiCommand;
import dev.runboard.trouble.Refusal;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Picks the command, and turns what goes wrong into a message on standard error and the exit code 2. */
@Command(
        name = "runboard",
        description = "Shows test runs live.",
        mixinStandardHelpOptions = true,
        versionProvider = RunboardCommand.Version.class,
        scope = ScopeType.INHERIT,
        subcommands = UiCommand.class)
public final class RunboardCommand {
    private RunboardCommand() {}

    public static void main(String[] arguments) {
        // The JVM's own code for an uncaught error is 1, which here means that a run did not pass.
        Thread.currentThread().setUncaughtExceptionHandler((main, error) -> {
            Output.remark(Failures.stack(error));
            System.exit(ExitCode.TROUBLE);
        });
        System.exit(new CommandLine(new RunboardCommand())
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((mistake, given) -> explainUsage(mistake))
                .setExecutionExceptionHandler((thrown, command, parsed) -> explain(thrown, command.getErr()))
                .execute(arguments));
    }

    private static int explainUsage(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        command.getErr().println(mistake.getMessage());
        if (!UnmatchedArgumentException.printSuggestions(mistake, command.getErr())) {
            command.usage(command.getErr());
        }
        return ExitCode.TROUBLE;
    }

    private static int explain(Exception thrown, PrintWriter errors) {
        if (thrown instanceof CommandFailure || thrown instanceof Refusal) {
            errors.println(thrown.getMessage());
        } else {
            thrown.printStackTrace(errors);
        }
        errors.flush();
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
