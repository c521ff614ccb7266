package dev.runboard.cli.suite;

import dev.runboard.cli.project.BuildResult;
import dev.runboard.cli.project.BuiltSuite;
import dev.runboard.cli.project.Rebuilder;
import dev.runboard.cli.project.SuiteProject;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.terminal.SafeText;
import dev.runboard.wire.BuildError;
import dev.runboard.wire.BuildState;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Prints each build's start and end. */
public final class BuildNews implements Rebuilder.Listener {
    /** A line of JSON. */
    record News(
            BuildState state,
            String suite,
            @Nullable Long millis,
            @Nullable List<BuildError> errors,
            @Nullable String output) {}

    private String suite;
    private long began;

    public BuildNews(SuiteProject project) {
        suite = project.suite();
    }

    @Override
    public void building() {
        began = System.nanoTime();
        Output.result(
                new News(BuildState.BUILDING, suite, null, null, null), "Building " + SafeText.oneLine(suite) + ".");
    }

    @Override
    public void built(BuiltSuite built) {
        suite = built.suite();
        long millis = millis();
        Output.result(
                new News(BuildState.OK, suite, millis, null, null),
                String.format(Locale.ROOT, "Built in %.1f s.", millis / 1000.0));
    }

    @Override
    public void failed(BuildResult failure) {
        Output.result(
                new News(BuildState.FAILED, suite, millis(), failure.errors(), failure.output()),
                "The build failed:\n" + failure.explanation());
    }

    private long millis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
    }
}
