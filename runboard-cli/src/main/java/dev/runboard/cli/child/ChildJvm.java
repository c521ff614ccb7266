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
     * With next to none of this process's environment.
     *
     * @param variables each is {@code NAME=VALUE}, or a name whose value is this process's
     */
    public static ProcessBuilder of(
            List<String> options, List<Path> classPath, String main, List<String> variables, Scratch scratch)
            throws IOException {
        ProcessBuilder builder = command(java(), options, classPath, main, scratch.resolve("java-options"));
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> !PASSED_ON.matcher(name).matches() && !variables.contains(name));
        variables.stream()
                .map(variable -> variable.split("=", 2))
                .filter(parts -> parts.length == 2)
                .forEach(parts -> environment.put(parts[0], parts[1]));
        return builder;
    }

    /** The options go to the file, since a class path can be too long for a command line. */
    public static ProcessBuilder command(Path java, List<String> options, List<Path> classPath, String main, Path file)
            throws IOException {
        List<String> all = new ArrayList<>(options);
        all.add("-cp");
        all.add(classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        Files.write(file, all.stream().map(ChildJvm::quoted).toList());
        return new ProcessBuilder(java.toString(), "@" + file, main);
    }

    private static String quoted(String option) {
        return '"'
                + option.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                + '"';
    }

    /** That of {@code JAVA_HOME}, or else this process's own. */
    public static Path java() {
        String home = requireNonNullElse(System.getenv("JAVA_HOME"), "");
        return Path.of(home.isBlank() ? System.getProperty("java.home") : home, "bin", "java");
    }
}
