package dev.runboard.cli.project;

import dev.runboard.cli.watch.FileWatch;
import java.nio.file.Path;
import java.util.List;

/** A command's first build often finds nothing to do, and then earlier runs are not from before a rebuild. */
final class FirstBuild {
    private FirstBuild() {}

    /** The suite, as of when its newest source or test class was written. */
    static BuiltSuite dated(BuiltSuite suite, List<Path> sources) {
        List<Path> classes = suite.modules().stream()
                .flatMap(module -> module.testRoots().stream())
                .toList();
        long newest = Math.max(
                FileWatch.newestIn(sources, file -> true),
                FileWatch.newestIn(classes, file -> file.toString().endsWith(".class")));
        return new BuiltSuite(
                suite.suite(),
                suite.root(),
                suite.modules(),
                suite.partial(),
                suite.warnings(),
                newest == 0 ? suite.builtAt() : Math.min(newest, suite.builtAt()));
    }
}
