package dev.runboard.junit.maven;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.maven.plugin.AbstractMojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.jspecify.annotations.Nullable;

/** Words what made Maven fail. */
final class BuildFault {
    /** Surefire and Failsafe say this of failed tests, and in another kind of exception of their own trouble. */
    private static final String OF_TESTS = "for the individual test results";

    private static final int MOST_LINES = 500;

    private BuildFault() {}

    /** Null if nothing failed but tests, which the run shows already. */
    static @Nullable Failure of(List<Throwable> failures) {
        String message = failures.stream()
                .filter(failure -> !isOfTests(failure))
                .map(failure -> describe(failure).lines().limit(MOST_LINES).collect(Collectors.joining("\n")))
                .collect(Collectors.joining("\n\n"));
        return message.isEmpty() ? null : Failure.of(FailureKind.ERROR, message);
    }

    private static boolean isOfTests(Throwable failure) {
        return failure.getCause() instanceof MojoFailureException
                && describe(failure).contains(OF_TESTS);
    }

    /** A compiler's errors are in the long message. */
    private static String describe(Throwable failure) {
        String brief = requireNonNullElse(failure.getMessage(), failure.toString());
        String detail = failure.getCause() instanceof AbstractMojoExecutionException plugin
                ? requireNonNullElse(plugin.getLongMessage(), "").strip()
                : "";
        return brief.contains(detail) ? brief : brief + "\n" + detail;
    }
}
