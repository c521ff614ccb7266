package dev.runboard.junit.maven;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.maven.plugin.AbstractMojoExecutionException;
import org.jspecify.annotations.Nullable;

/** Words what made Maven fail. */
final class BuildFault {
    /** Surefire and Failsafe tell failed tests from their own trouble only by this sentence. */
    private static final String OF_TESTS = "There are test failures";

    private BuildFault() {}

    /** Null if nothing failed but tests, which the run shows already. */
    static @Nullable Failure of(List<Throwable> failures) {
        String message = failures.stream()
                .map(BuildFault::describe)
                .filter(each -> !each.contains(OF_TESTS))
                .collect(Collectors.joining("\n\n"));
        return message.isEmpty() ? null : Failure.of(FailureKind.ERROR, message);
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
