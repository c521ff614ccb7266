package dev.runboard.cli.workers;

import dev.runboard.cli.project.TestModule;
import dev.runboard.cli.watch.Snapshot;
import dev.runboard.worker.TestScope;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A module, and how the files of its class path stood. Two are equal only if a JVM of one would do for the other. */
public record ModuleCode(TestModule module, List<Snapshot> files) {
    /** Looks at the files now, and only once at those that modules share. */
    public static List<ModuleCode> of(List<TestModule> modules) {
        Map<Path, Snapshot> seen = new HashMap<>();
        return modules.stream()
                .map(module -> new ModuleCode(
                        module,
                        module.classPath().stream()
                                .map(entry -> seen.computeIfAbsent(entry, root -> Snapshot.of(List.of(root))))
                                .toList()))
                .toList();
    }

    /** The same for every build of the module. */
    public String key() {
        return module.name() + " " + module.folder();
    }

    /** Puts the module's name before a sentence about it, where the suite has several. */
    public String about(String sentence) {
        return module.name() == null ? sentence : module.name() + ": " + sentence;
    }

    public TestScope scope() {
        return new TestScope(
                module.name(),
                module.testRoots().stream().map(Path::toString).toList(),
                module.includes(),
                module.excludes(),
                module.groups(),
                module.excludedGroups(),
                module.includedEngines(),
                module.excludedEngines(),
                module.configurationParameters(),
                module.reruns());
    }
}
