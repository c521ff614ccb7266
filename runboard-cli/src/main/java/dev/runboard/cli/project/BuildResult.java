package dev.runboard.cli.project;

import dev.runboard.wire.BuildError;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a build ended.
 *
 * @param suite absent if it failed
 * @param output the end of the build's output, where no error explains the failure
 */
public record BuildResult(
        @Nullable BuiltSuite suite,
        List<BuildError> errors,
        @Nullable String output) {
    private static final int MOST_SHOWN = 20;

    public static BuildResult of(BuiltSuite suite) {
        return new BuildResult(suite, List.of(), null);
    }

    public static BuildResult failed(String output) {
        return new BuildResult(null, List.of(), output);
    }

    /** Why it failed. An error is {@code file:line:column: message}, which terminals and editors can follow. */
    public String explanation() {
        Stream<String> more = Stream.of("and " + (errors.size() - MOST_SHOWN) + " more errors")
                .filter(line -> errors.size() > MOST_SHOWN);
        return Stream.of(errors.stream().limit(MOST_SHOWN).map(BuildResult::located), more, Stream.ofNullable(output))
                .flatMap(texts -> texts.flatMap(String::lines))
                .map(line -> "  " + line)
                .collect(Collectors.joining("\n"));
    }

    private static String located(BuildError error) {
        String place = Stream.of(error.file(), error.line(), error.column())
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .collect(Collectors.joining(":"));
        return place.isEmpty() ? error.message() : place + ": " + error.message();
    }
}
