package dev.runboard.eventmodel.suites;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Required;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.Suite;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An application's catalog and its build's tests can share a name, and neither stands for the other. */
public record SuiteKey(@Nullable String repository, String name, boolean catalogued) {
    public SuiteKey {
        Required.field("name", name);
    }

    /** There is one catalog, wherever the application was started. */
    public static SuiteKey catalog(String name) {
        return new SuiteKey(null, name, true);
    }

    public static SuiteKey of(RunSummary run) {
        return run.catalogued()
                ? catalog(run.suite())
                : new SuiteKey(Suite.of(run).repository(), run.suite(), false);
    }

    public String sourceName() {
        return name + (catalogued ? " scenarios" : " tests");
    }

    List<String> parts() {
        return List.of(requireNonNullElse(repository, ""), name, String.valueOf(catalogued));
    }
}
