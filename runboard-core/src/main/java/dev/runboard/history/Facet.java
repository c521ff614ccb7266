package dev.runboard.history;

import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.Suite;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A filter that a run passes by having exactly the value asked for. */
public enum Facet {
    SUITE,
    REPOSITORY,
    SCENARIO,
    VARIANT,
    STATUS,
    BRANCH,
    ENVIRONMENT,
    TAG,
    VERSION;

    /** The status that stands for queued, running and paused. */
    static final String LIVE = "live";

    static final List<String> STATUSES = Stream.concat(
                    Stream.of(LIVE), Stream.of(RunStatus.values()).map(Choices::nameOf))
            .toList();

    /** Its name in a query. */
    public String parameter() {
        return Choices.nameOf(this);
    }

    /** What the summary says. Scenarios, and the variants that were not asked for by name, are in a run's contents. */
    @Nullable
    String valueOf(RunSummary run) {
        return switch (this) {
            case SUITE -> run.suite();
            case REPOSITORY -> Suite.of(run).repository();
            case SCENARIO -> null;
            case VARIANT -> run.variant();
            case STATUS -> Choices.nameOf(run.status());
            case BRANCH -> run.branch();
            case ENVIRONMENT -> run.environment();
            case TAG -> run.tag();
            case VERSION -> Version.of(run);
        };
    }
}
