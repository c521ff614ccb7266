package dev.runboard.cli.eventmodel;

import dev.runboard.cli.terminal.CommandFailure;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a model and its source are pushed as. */
public final class NameOptions {
    @Option(
            names = "--name",
            paramLabel = "MODEL",
            description = "The model to merge with. Otherwise its own name, or the file's.")
    @Nullable
    String name;

    @Option(
            names = "--source",
            paramLabel = "NAME",
            description =
                    "The source, which replaces the model's earlier one of that name. Otherwise the file's place in its repository.")
    @Nullable
    String source;

    /** For a command that would otherwise find out only after a build. */
    public void requireValid() {
        checked("--name", name);
        checked("--source", source);
    }

    public @Nullable String name() {
        return checked("--name", name);
    }

    public @Nullable String source() {
        return checked("--source", source);
    }

    private static @Nullable String checked(String option, @Nullable String value) {
        if (value != null && value.isBlank()) {
            throw new CommandFailure(option + " is empty. Give a name, or leave the option out.");
        }
        return value == null ? null : value.strip();
    }
}
