package dev.runboard.cli.queries;

import dev.runboard.cli.client.ApiPath;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that narrow the list of runs. The board judges their values. */
final class RunFilters {
    @Option(
            names = {"-s", "--suite"},
            paramLabel = "NAME",
            description = "Only the runs of this suite.")
    @Nullable
    String suite;

    @Option(names = "--repository", paramLabel = "OWNER/NAME", description = "Only those of this repository.")
    @Nullable
    String repository;

    @Option(names = "--scenario", paramLabel = "ID", description = "Only those that had this scenario.")
    @Nullable
    String scenario;

    @Option(names = "--variant", paramLabel = "NAME", description = "Only those that had this variant.")
    @Nullable
    String variant;

    @Option(
            names = "--status",
            paramLabel = "STATUS",
            description = "Only those with this status, such as failed. \"live\" is queued or running.")
    @Nullable
    String status;

    @Option(names = "--branch", paramLabel = "NAME", description = "Only those of this branch.")
    @Nullable
    String branch;

    @Option(names = "--environment", paramLabel = "NAME", description = "Only those in this environment.")
    @Nullable
    String environment;

    @Option(names = "--tag", paramLabel = "TAG", description = "Only those with this tag.")
    @Nullable
    String tag;

    @Option(
            names = "--of-version",
            paramLabel = "VERSION",
            description = "Only those of this release version or, where there is none, full commit.")
    @Nullable
    String version;

    @Option(names = "--current", description = "Leaves out the runs of each suite's earlier versions.")
    boolean current;

    @Option(
            names = {"-q", "--query"},
            paramLabel = "WORDS",
            description = "Only those with all these words in their branch, commit, tag, first failure and so on.")
    @Nullable
    String query;

    ApiPath addTo(ApiPath path) {
        return path.with("suite", suite)
                .with("repository", repository)
                .with("scenario", scenario)
                .with("variant", variant)
                .with("status", status)
                .with("branch", branch)
                .with("environment", environment)
                .with("tag", tag)
                .with("version", version)
                .with("current", current)
                .with("q", query);
    }
}
