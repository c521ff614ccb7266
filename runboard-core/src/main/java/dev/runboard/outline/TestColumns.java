package dev.runboard.outline;

import dev.runboard.model.Outcome;
import dev.runboard.model.TestCase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tests with a list for each field of {@link TestCase}, which packs and parses far better than an object for each test.
 * An absent value is a null.
 *
 * @param id each as its difference from the one before
 * @param startedAt each as its difference from the last one before it that is present
 * @param millis from {@code startedAt} to the test's end
 * @param variant absent if no test has one, and so are {@code thrownAt} and {@code parameters}
 */
public record TestColumns(
        List<Long> id,
        List<@Nullable Long> group,
        List<String> identity,
        List<String> name,
        List<@Nullable String> description,
        List<List<String>> tags,
        List<Outcome> outcome,
        List<Integer> attempts,
        List<@Nullable Long> startedAt,
        List<@Nullable Long> millis,
        List<@Nullable String> message,
        List<@Nullable String> errorType,
        @Nullable List<@Nullable String> thrownAt,
        @Nullable List<@Nullable String> variant,
        @Nullable List<@Nullable Map<String, String>> parameters) {

    static TestColumns of(List<TestCase> tests) {
        List<Long> ids = new ArrayList<>(tests.size());
        List<@Nullable Long> starts = new ArrayList<>(tests.size());
        List<@Nullable Long> durations = new ArrayList<>(tests.size());
        long lastId = 0;
        long lastStart = 0;
        for (TestCase test : tests) {
            ids.add(test.id() - lastId);
            lastId = test.id();
            Long start = test.startedAt();
            Long end = test.endedAt();
            starts.add(start == null ? null : Long.valueOf(start - lastStart));
            durations.add(start == null || end == null ? null : Long.valueOf(end - start));
            lastStart = start == null ? lastStart : start;
        }
        return new TestColumns(
                ids,
                tests.stream().map(TestCase::group).toList(),
                tests.stream().map(TestCase::identity).toList(),
                tests.stream().map(TestCase::name).toList(),
                tests.stream().map(TestCase::description).toList(),
                tests.stream().map(TestCase::tags).toList(),
                tests.stream().map(TestCase::outcome).toList(),
                tests.stream().map(TestCase::attempts).toList(),
                starts,
                durations,
                tests.stream().map(TestCase::message).toList(),
                tests.stream().map(TestCase::errorType).toList(),
                ifAny(tests, TestCase::thrownAt),
                ifAny(tests, TestCase::variant),
                ifAny(tests, TestCase::parameters));
    }

    private static <T> @Nullable List<@Nullable T> ifAny(List<TestCase> tests, Function<TestCase, @Nullable T> field) {
        return tests.stream().allMatch(test -> field.apply(test) == null)
                ? null
                : tests.stream().map(field).toList();
    }

    /** The tests whose outcome is wanted, as objects again. */
    public List<TestCase> rows(Predicate<Outcome> wanted) {
        List<TestCase> rows = new ArrayList<>();
        long lastId = 0;
        long lastStart = 0;
        for (int i = 0; i < id.size(); i++) {
            Long sinceLast = startedAt.get(i);
            lastId += id.get(i);
            lastStart += sinceLast == null ? 0 : sinceLast;
            if (wanted.test(outcome.get(i))) {
                Long took = millis.get(i);
                rows.add(new TestCase(
                        lastId,
                        group.get(i),
                        identity.get(i),
                        name.get(i),
                        description.get(i),
                        tags.get(i),
                        outcome.get(i),
                        attempts.get(i),
                        sinceLast == null ? null : Long.valueOf(lastStart),
                        took == null ? null : Long.valueOf(lastStart + took),
                        message.get(i),
                        errorType.get(i),
                        thrownAt == null ? null : thrownAt.get(i),
                        variant == null ? null : variant.get(i),
                        parameters == null ? null : parameters.get(i)));
            }
        }
        return rows;
    }
}
