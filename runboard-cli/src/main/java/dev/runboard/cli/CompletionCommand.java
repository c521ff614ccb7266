package dev.runboard.cli;

import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Prints the completion script. */
@Command(
        name = "completion",
        description = "Prints a script that completes commands and options in bash and zsh.",
        footer = {
            "  source <(runboard completion bash)   # in ~/.bashrc",
            "  source <(runboard completion zsh)    # in ~/.zshrc"
        })
final class CompletionCommand implements Runnable {
    /** One script serves both, since it has zsh load its emulation of bash's completion. */
    enum Shell {
        bash,
        zsh
    }

    @Parameters(arity = "0..1", paramLabel = "SHELL", description = "bash or zsh.")
    @Nullable
    Shell shell;

    @Override
    public void run() {
        System.out.print(AutoComplete.bash("runboard", RunboardCommand.commandLine("")));
        System.out.flush();
    }
}
