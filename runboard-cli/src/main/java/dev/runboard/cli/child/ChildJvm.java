package dev.runboard.cli.child;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes the command line and the environment of a JVM that runs a user's code. */
public final class ChildJvm {
    /** Whatever else a shell holds, such as the address of a real database, is passed on only when asked for. */
    private static final Pattern PASSED_ON = Pattern.compile(
            "(?i)PATH|PATHEXT|HOME|USER|USERNAME|USERPROFILE|LANG|LC_\\w+|TZ|TMPDIR|TEMP|TMP|SystemRoot|ComSpec|JAVA_HOME");

    private ChildJvm() {}

    /**
     * The options go to a file, since a class path can be too long for a command line.
     *
     * @param variables each is {@code NAME=VALUE}, or a name whose value is this process's
     */
    public static ProcessBuilder of(
            List<String> options, List<Path> classPath, String main, List<String> variables, Scratch scratch)
            throws IOException {
        List<String> all = new ArrayList<>(options);
        all.add("-cp");
        all.add(classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        Path file = Files.write(
                scratch.resolve("java-options"),
                all.stream()
                        .map(option -> '"' + option.replace("\\", "\\\\").replace("\"", "\\\"") + '"')
                        .toList());
        String home = requireNonNullElse(System.getenv("JAVA_HOME"), "");
        Path java = Path.of(home.isBlank() ? System.getProperty("java.home") : home, "bin", "java");
        ProcessBuilder builder = new ProcessBuilder(java.toString(), "@" + file, main);
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> !PASSED_ON.matcher(name).matches() && !variables.contains(name));
        variables.stream()
                .map(variable -> variable.split("=", 2))
                .filter(parts -> parts.length == 2)
                .forEach(parts -> environment.put(parts[0], parts[1]));
        return builder;
    }
}
