package dev.runboard.cli.project;

import dev.runboard.capture.Text;
import dev.runboard.checkout.Checkouts;
import dev.runboard.model.Ansi;
import dev.runboard.model.Checkout;
import dev.runboard.wire.BuildError;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks what a programmer needs out of the output of a build that failed: Maven's, javac's or Kotlin's. */
public final class BuildErrors {
    private static final int LAST_LINES = 60;

    /** The patterns backtrack, and a build may print anything. */
    private static final int LONGEST_LINE = 2_000;

    private static final String NUMBER = "(\\d{1,9})";
    private static final Pattern LEVEL = Pattern.compile("^(\\[(ERROR|FATAL|WARNING|WARN|INFO|DEBUG)] ?)+");
    private static final Pattern OF_MAVEN =
            Pattern.compile("(.+?\\.\\w+): ?[\\[(]" + NUMBER + "(?:, ?" + NUMBER + ")?[])]:? ?(?:error: )?(.*)");
    private static final Pattern OF_JAVAC = Pattern.compile("\\s*(.+?\\.\\w+):" + NUMBER + "()?: error: (.*)");
    private static final Pattern OF_KOTLIN =
            Pattern.compile("(?:e: )?file://(.+?\\.kts?):" + NUMBER + ":" + NUMBER + " (.*)");
    private static final Pattern BROKEN_POM = Pattern.compile("\\s*The project .*?\\((.+)\\) has \\d+ errors?");
    private static final Pattern IN_A_POM = Pattern.compile(
            " {4}(.*?)(?: @ (?:.*?, )?line " + NUMBER + ", column " + NUMBER + ")?\\s*(?:-> \\[Help \\d+])?");
    private static final Pattern ENDS_A_MESSAGE = Pattern.compile(
            "\\s*(|-> \\[Help \\d+]|\\d+ (errors?|warnings?)|Note: .*|.+:\\d+: warning: .*|[ew]: .*)|Failed to execute goal.*");

    private record Line(String level, String text) {
        static Line of(String raw) {
            String plain = Text.cut(Ansi.strip(raw), LONGEST_LINE).stripTrailing();
            Matcher level = LEVEL.matcher(plain);
            return level.find() ? new Line(level.group(2), plain.substring(level.end())) : new Line("", plain);
        }
    }

    private final List<Line> lines;
    private final Path folder;
    private final Path top;
    private final boolean warningsFail;

    private BuildErrors(List<String> output, Path folder) {
        lines = output.stream()
                .map(Line::of)
                .takeWhile(line -> !line.text().startsWith("To see the full stack trace"))
                .toList();
        this.folder = folder;
        top = Checkouts.containing(folder).map(Checkout::path).map(Path::of).orElse(folder);
        warningsFail = lines.stream().anyMatch(line -> line.text().contains("-Werror specified"));
    }

    /** The folder is where the build ran. */
    public static BuildResult in(List<String> output, Path folder) {
        BuildErrors reader = new BuildErrors(output, folder);
        List<BuildError> errors = reader.errors();
        return errors.isEmpty() ? BuildResult.failed(reader.end()) : new BuildResult(null, errors, null);
    }

    private List<BuildError> errors() {
        // Maven and Gradle repeat the errors in their summaries, indented otherwise.
        Map<String, BuildError> errors = new LinkedHashMap<>();
        for (int at = 0; at < lines.size(); at++) {
            for (BuildError error : errorsAt(at)) {
                String first = error.message().lines().findFirst().orElse("");
                errors.putIfAbsent(error.file() + ":" + error.line() + ":" + error.column() + first, error);
            }
        }
        return List.copyOf(errors.values());
    }

    private List<BuildError> errorsAt(int at) {
        Matcher pom = BROKEN_POM.matcher(lines.get(at).text());
        if (pom.matches()) {
            return after(at)
                    .map(line -> IN_A_POM.matcher(line.text()))
                    .takeWhile(Matcher::matches)
                    .map(fault -> new BuildError(
                            relative(pom.group(1)),
                            number(fault.group(2)),
                            number(fault.group(3)),
                            fault.group(1).strip()))
                    .toList();
        }
        return start(lines.get(at)).map(start -> compilers(start, at)).stream().toList();
    }

    private Optional<Matcher> start(Line line) {
        Stream<Pattern> forms = switch (line.level()) {
            case "ERROR" -> Stream.of(OF_MAVEN, OF_KOTLIN, OF_JAVAC);
            case "WARNING" -> Stream.of(OF_MAVEN).filter(form -> warningsFail);
            case "" -> line.text().startsWith("e: ") ? Stream.of(OF_KOTLIN) : Stream.of(OF_JAVAC);
            default -> Stream.empty();
        };
        return forms.filter(form -> !line.text().startsWith("Failed to execute goal"))
                .map(form -> form.matcher(line.text()))
                .filter(Matcher::matches)
                .findFirst();
    }

    private BuildError compilers(Matcher start, int at) {
        List<String> rest = new ArrayList<>(after(at)
                .takeWhile(line -> start(line).isEmpty()
                        && (line.level().isEmpty() || line.text().startsWith(" "))
                        && !ENDS_A_MESSAGE.matcher(line.text()).matches())
                .map(Line::text)
                .toList());
        Integer column = number(start.group(3));
        // javac quotes the line, and tells the column by a caret under it.
        int caret = rest.stream().map(String::strip).toList().indexOf("^");
        if (column == null && caret > 0) {
            column = rest.get(caret).length() - start.start(1);
            rest.subList(caret - 1, caret + 1).clear();
        }
        rest.removeIf(text -> !text.startsWith(" "));
        rest.replaceAll(text -> text.replaceFirst("^ {0," + start.start(1) + "}", ""));
        rest.add(0, start.group(4));
        return new BuildError(relative(start.group(1)), number(start.group(2)), column, String.join("\n", rest));
    }

    private Stream<Line> after(int at) {
        return lines.subList(at + 1, lines.size()).stream();
    }

    private static @Nullable Integer number(@Nullable String digits) {
        return digits == null || digits.isEmpty() ? null : Integer.valueOf(digits);
    }

    private String relative(String file) {
        try {
            Path path = folder.resolve(file.replaceFirst("^/(?=[A-Za-z]:)", "")).normalize();
            return (path.startsWith(top) ? top.relativize(path) : path)
                    .toString()
                    .replace(File.separatorChar, '/');
        } catch (InvalidPathException noPath) {
            return file;
        }
    }

    private String end() {
        List<String> told = lines.stream()
                .filter(line -> !List.of("INFO", "DEBUG", "WARNING", "WARN").contains(line.level()))
                .map(line -> line.text().replaceFirst(" ?-> \\[Help \\d+]$", ""))
                .filter(text -> !text.isBlank())
                .toList();
        return String.join("\n", told.subList(Math.max(0, told.size() - LAST_LINES), told.size()));
    }
}
