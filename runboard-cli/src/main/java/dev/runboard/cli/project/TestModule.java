package dev.runboard.cli.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One module's tests, and the JVM that its build tool would run them in.
 *
 * @param name the outermost group of its tests; absent in a project of one module
 * @param folder the JVM's working folder
 * @param classPath has a JUnit Platform launcher, if the build tool could tell which
 * @param testRoots the folders of the class path that hold the test classes
 * @param environment what the JVM gets on top of this process's variables
 * @param java the program, where the build tool says which
 * @param includes Surefire's patterns of test classes; none stands for its defaults, as with {@code excludes}
 * @param groups tag expressions, of which a test must match one; none stands for every test
 * @param configurationParameters the JUnit Platform's
 * @param reruns how many more tries a failing test gets
 */
public record TestModule(
        @Nullable String name,
        Path folder,
        List<Path> classPath,
        List<Path> testRoots,
        List<String> jvmArguments,
        Map<String, String> systemProperties,
        Map<String, String> environment,
        @Nullable Path java,
        List<String> includes,
        List<String> excludes,
        List<String> groups,
        List<String> excludedGroups,
        List<String> includedEngines,
        List<String> excludedEngines,
        Map<String, String> configurationParameters,
        int reruns) {}
