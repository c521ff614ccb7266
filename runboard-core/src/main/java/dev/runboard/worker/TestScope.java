package dev.runboard.worker;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Required;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which tests a module has and how they are run, in Surefire's terms. A worker serves one scope for its whole life.
 *
 * @param module the outermost group of its tests; absent in a project of one module
 * @param roots the folders or jars that hold its test classes, which are on the worker's class path too
 * @param includes Surefire's patterns; if there are none, its defaults
 * @param excludes the same
 * @param groups tag expressions; one entry may hold several, with commas between them
 * @param parameters JUnit's configuration parameters
 * @param reruns Surefire's {@code rerunFailingTestsCount}
 */
public record TestScope(
        @Nullable String module,
        List<String> roots,
        List<String> includes,
        List<String> excludes,
        List<String> groups,
        List<String> excludedGroups,
        List<String> includedEngines,
        List<String> excludedEngines,
        Map<String, String> parameters,
        int reruns) {
    public TestScope {
        roots = Required.list("roots", roots);
        includes = Required.list("includes", includes);
        excludes = Required.list("excludes", excludes);
        groups = Required.list("groups", groups);
        excludedGroups = Required.list("excludedGroups", excludedGroups);
        includedEngines = Required.list("includedEngines", includedEngines);
        excludedEngines = Required.list("excludedEngines", excludedEngines);
        parameters = requireNonNullElse(Required.texts("parameters", parameters), Map.of());
    }
}
