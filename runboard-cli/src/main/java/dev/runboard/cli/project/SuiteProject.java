package dev.runboard.cli.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Something that can be built into a suite. */
public interface SuiteProject {
    /** The real path of the folder that the command was given. */
    Path folder();

    /** The suite's name, as far as it can be told without a build. */
    String suite();

    /** The top folder of all that a build writes to. One build at a time may work there. */
    Path workspace();

    /** Equal for two projects whose builds are interchangeable. */
    List<String> recipe();

    /** The files and folders that it is built from, as far as is known so far. A build may find more. */
    Set<Path> inputs();

    /** Ends the build's processes when {@code stop} says so, and then gives a failure. */
    BuildResult build(BooleanSupplier stop) throws IOException;
}
