package dev.runboard.cli.project;

import java.nio.file.Path;
import java.util.List;

/**
 * A suite as a good build left it.
 *
 * @param suite the name that its listener publishes
 * @param root the folder that the command was given
 * @param modules those that have tests to run, in the build's order; there may be none
 * @param partial whether they are only a part of the project, as when it was started inside one module
 * @param warnings what of the build tool's configuration is not followed
 */
public record BuiltSuite(
        String suite, Path root, List<TestModule> modules, boolean partial, List<String> warnings, long builtAt) {}
