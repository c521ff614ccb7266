package dev.runboard.triage;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Failure;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes the shell command that runs one test again, where its run tells enough. */
final class Rerun {
    /** A class, maybe with a method. A row or a parameter list may follow, which the build tools cannot select. */
    private static final Pattern JAVA_TEST =
            Pattern.compile("((?:[\\w$]++\\.)*+[A-Z][\\w$]*+)(?:#([\\w$]++)(?:[\\[(].*)?|#.*)?");

    private static final Pattern FAILSAFE_CLASS = Pattern.compile("(.*\\.)?(IT[A-Z]\\w*|\\w*IT|\\w*ITCase)(\\$.*)?");

    private Rerun() {}

    static List<String> of(RunSummary run, TestCase test, @Nullable Failure failure) {
        if (!run.catalogued()) {
            return of(run, test.identity(), failure);
        }
        StringBuilder options = new StringBuilder();
        if (test.variant() != null) {
            options.append("--variant=").append(quoted(test.variant())).append(' ');
        }
        requireNonNullElse(test.parameters(), Map.<String, String>of())
                .forEach((name, value) -> options.append("--param ")
                        .append(quoted(name + "=" + value))
                        .append(' '));
        return List.of(scenario(options.toString(), test.identity()));
    }

    private static String scenario(String options, String id) {
        return "runboard run " + options + (id.startsWith("-") ? "-- " : "") + quoted(id);
    }

    static List<String> of(RunSummary run, String identity, @Nullable Failure failure) {
        if (run.catalogued()) {
            return List.of(scenario("", identity));
        }
        Matcher test = JAVA_TEST.matcher(identity);
        if (!test.matches()) {
            return List.of();
        }
        String via = run.origin() == null ? "" : run.origin().via();
        String stack = failure == null ? "" : requireNonNullElse(failure.stack(), "");
        String maven = maven(test.group(1), test.group(2));
        String gradle =
                "./gradlew test --tests " + quoted(test.group(1) + (test.group(2) == null ? "" : "." + test.group(2)));
        if (via.equals("maven")) {
            return List.of(maven);
        }
        if (via.equals("gradle")) {
            return List.of(gradle);
        }
        return stack.contains(".java:") || stack.contains(".kt:") ? List.of(maven, gradle) : List.of();
    }

    private static String maven(String type, @Nullable String method) {
        String selector = quoted(method == null ? type : type + "#" + method);
        return FAILSAFE_CLASS.matcher(type).matches()
                ? "mvn verify -Dit.test=" + selector + " -Dfailsafe.failIfNoSpecifiedTests=false"
                : "mvn test -Dtest=" + selector + " -Dsurefire.failIfNoSpecifiedTests=false";
    }

    private static String quoted(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }
}
