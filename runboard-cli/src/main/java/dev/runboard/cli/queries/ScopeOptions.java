package dev.runboard.cli.queries;

import dev.runboard.cli.client.ApiPath;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which runs a question about many is about. */
final class ScopeOptions {
    @Option(
            names = {"-s", "--suite"},
            paramLabel = "NAME",
            description = "Only this suite.")
    @Nullable
    String suite;

    @Option(
            names = "--repository",
            paramLabel = "OWNER/NAME",
            description = "Only this repository's, where several have a suite of that name.")
    @Nullable
    String repository;

    @Option(names = "--branch", paramLabel = "NAME", description = "Only the runs of this branch.")
    @Nullable
    String branch;

    @Option(names = "--environment", paramLabel = "NAME", description = "Only the runs in this environment.")
    @Nullable
    String environment;

    ApiPath of(String route) {
        return new ApiPath(route)
                .with("suite", suite)
                .with("repository", repository)
                .with("branch", branch)
                .with("environment", environment);
    }
}
