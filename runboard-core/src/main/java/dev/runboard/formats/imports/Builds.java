package dev.runboard.formats.imports;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.event.Envelope;
import dev.runboard.event.TestEvent.TestDeclared;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Notices a listener's folder that holds the same tests from two builds, as it does when nobody cleaned it between them. */
final class Builds {
    private static final Pattern LISTENERS_LOG = Pattern.compile("(?:(.*)[/\\\\])?([^/\\\\]+)[/\\\\]jvm-\\w+\\.ndjson");

    private record Test(String folder, String identity) {}

    private final Map<Test, String> builds = new HashMap<>();

    /** What should see the events of this file. */
    Consumer<Envelope> watch(ResultFile file) {
        Matcher log = LISTENERS_LOG.matcher(file.name());
        if (!log.matches()) {
            return line -> {};
        }
        String folder = requireNonNullElse(log.group(1), "");
        String build = log.group(2);
        return line -> {
            if (line.event() instanceof TestDeclared test) {
                String first = builds.computeIfAbsent(new Test(folder, test.identity()), key -> build);
                if (!first.equals(build)) {
                    throw Unreadable.invalid(
                            "the build in " + first + " ran " + test.identity() + " too",
                            "Name the folder of the build that you mean, or delete the earlier one.");
                }
            }
        };
    }
}
