package dev.runboard.cli.maven;

import dev.runboard.formats.Ansi;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Picks what a programmer needs out of the output of a build that failed. */
final class BuildErrors {
    private static final int MOST_LINES = 40;
    private static final Pattern AT_A_LINE = Pattern.compile("(.+\\.\\w+):\\[(\\d+)(?:,(\\d+))?] ?(.*)");
    private static final Pattern NOISE =
            Pattern.compile("|-> \\[Help \\d+]|COMPILATION ERROR.*|Failed to execute goal .*Compilation failure.*");

    private BuildErrors() {}

    /** A compiler's error becomes {@code file:line:column: message}, which terminals and editors can follow. */
    static String in(List<String> output, Path root) {
        List<String> lines = output.stream()
                .map(Ansi::strip)
                .takeWhile(line -> !line.contains("To see the full stack trace"))
                .filter(line -> !line.startsWith("[INFO]") && !line.startsWith("[WARNING]"))
                .map(line -> line.replaceFirst("^(\\[ERROR] ?)+", "").stripTrailing())
                .toList();
        // Maven repeats the compiler's errors in its summary.
        int summary = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).startsWith("Failed to execute goal"))
                .findFirst()
                .orElse(0);
        boolean repeated = lines.subList(0, summary).stream().anyMatch(AT_A_LINE.asMatchPredicate());
        List<String> errors = (repeated ? lines.subList(0, summary) : lines)
                .stream()
                        .filter(line -> !NOISE.matcher(line).matches())
                        .map(line -> "  " + located(line, root))
                        .toList();
        return String.join("\n", errors.subList(0, Math.min(MOST_LINES, errors.size())))
                + (errors.size() > MOST_LINES ? "\n  and " + (errors.size() - MOST_LINES) + " more lines" : "");
    }

    private static String located(String line, Path root) {
        Matcher at = AT_A_LINE.matcher(line);
        return at.matches()
                ? at.group(1).replace(root + File.separator, "") + ":" + at.group(2)
                        + (at.group(3) == null ? "" : ":" + at.group(3)) + ": " + at.group(4)
                : line;
    }
}
