package dev.runboard.cli.modelwatch;

import dev.runboard.cli.terminal.TimeLimit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a project is built and its application started. */
final class ProjectOptions {
    @Option(
            names = "--main",
            paramLabel = "CLASS",
            description = "The application's main class. Otherwise the POM's, or the only one.")
    @Nullable
    String main;

    @Option(
            names = "--maven-arg",
            paramLabel = "ARGUMENT",
            description = "Goes to Maven, as in --maven-arg=-Pdev. Repeat it for more.")
    List<String> mavenArguments = new ArrayList<>();

    @Option(
            names = "--jvm-arg",
            paramLabel = "ARGUMENT",
            description =
                    "Goes to the application's JVM, as in --jvm-arg=-Dspring.profiles.active=local. Repeat it for more.")
    List<String> jvmArguments = new ArrayList<>();

    @Option(
            names = "--env",
            paramLabel = "NAME[=VALUE]",
            description =
                    "A variable for the application, which gets only the system's own otherwise. Repeat it for more.")
    List<String> variables = new ArrayList<>();

    @Option(
            names = "--start-timeout",
            paramLabel = "TIME",
            defaultValue = "2m",
            converter = TimeLimit.Converter.class,
            description = "How long the application may take to start: ${DEFAULT-VALUE} unless given.")
    TimeLimit startLimit = TimeLimit.NONE;

    boolean anyGiven() {
        return main != null || !mavenArguments.isEmpty() || !jvmArguments.isEmpty() || !variables.isEmpty();
    }
}
