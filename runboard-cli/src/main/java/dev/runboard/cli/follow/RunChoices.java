package dev.runboard.cli.follow;

import dev.runboard.cli.terminal.CommandFailure;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code run} that add collections, and choose workers, a variant and values. */
final class RunChoices {
    @Option(
            names = {"-c", "--collection"},
            paramLabel = "NAME",
            description = "The allowed scenarios of a collection. \"runboard list-scenarios\" names them.")
    @Nullable
    String collection;

    @Option(
            names = "--tag",
            paramLabel = "NAME",
            description = "The allowed scenarios that have this tag. It may be repeated.")
    List<String> tags = new ArrayList<>();

    @Option(
            names = "--workers",
            paramLabel = "N",
            description = "How many scenarios run at once: the collection's number, or else 1, unless given.")
    @Nullable
    Integer workers;

    @Option(names = "--variant", paramLabel = "NAME", description = "Only this variant. Without it, each is a test.")
    @Nullable
    String variant;

    @Option(
            names = "--param",
            paramLabel = "NAME=VALUE",
            description = "A value for a parameter of the scenarios. It may be repeated.")
    List<String> parameters = new ArrayList<>();

    boolean namesScenarios() {
        return collection != null || !tags.isEmpty();
    }

    /** An error never repeats a value, which may be a secret. */
    Map<String, String> values() {
        Map<String, String> values = new LinkedHashMap<>();
        for (String each : parameters) {
            int equals = each.indexOf('=');
            if (equals < 1) {
                throw new CommandFailure("--param takes NAME=VALUE, as in --param amount=50.");
            }
            String name = each.substring(0, equals);
            if (values.put(name, each.substring(equals + 1)) != null) {
                throw new CommandFailure("--param " + name + " is given twice. Give each parameter once.");
            }
        }
        return values;
    }
}
