package dev.runboard.trends;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.TestCase;
import dev.runboard.runs.Suite;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.TestHistory;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Answers for one test. It reads one block of each segment, and unpacks only the results that it shows or counts. */
final class TestHistories {
    /** A pass rate is over so many of the latest results, so that it tells how the test does now. */
    private static final int WINDOW = 100;

    private TestHistories() {}

    static TestHistory of(Holdings holdings, int behind, Scope scope, TestQuery query) throws IOException {
        Map<Suite, List<Track>> found = new HashMap<>();
        for (Suite suite : holdings.suitesIn(scope)) {
            List<Track> tracks = holdings.find(suite, query.identity());
            if (new Results(tracks, run -> true).hasNext()) {
                found.put(suite, tracks);
            }
        }
        if (found.isEmpty()) {
            throw unknown(scope, query, behind);
        }
        Suite suite = scope.choose(List.copyOf(found.keySet()));
        List<Track> all = requireNonNull(found.get(suite));
        if (chosen(all, query, query.occurrence()).isEmpty()) {
            throw noSuchVariant(all, query, query.occurrence());
        }
        return answer(suite, all, query.occurrence(), scope, query, behind);
    }

    /**
     * For a test of a run, which has a history even if that is still empty.
     *
     * @param known its occurrence, if the run is not over and so not in the index
     */
    static TestHistory ofNode(
            Holdings holdings, int behind, Scope scope, TestQuery query, Suite suite, @Nullable Integer known)
            throws IOException {
        List<Track> all = holdings.find(suite, query.identity());
        return answer(suite, all, known != null ? known : occurrenceOf(all, query), scope, query, behind);
    }

    private static List<Track> chosen(List<Track> all, TestQuery query, int occurrence) {
        List<Track> variants = variantsOf(all, occurrence);
        List<Track> own = variants.stream()
                .filter(track -> Objects.equals(track.key.variant(), query.variant()))
                .toList();
        return own.isEmpty() && query.variant() == null ? variants : own;
    }

    private static List<Track> variantsOf(List<Track> all, int occurrence) {
        return all.stream()
                .filter(track -> track.key.occurrence() == occurrence)
                .toList();
    }

    private static TestHistory answer(
            Suite suite, List<Track> all, int occurrence, Scope scope, TestQuery query, int behind) {
        List<Track> tracks = chosen(all, query, occurrence);
        boolean filtered = scope.branch() != null || scope.environment() != null;
        List<Result> latest = new Results(tracks, scope::has).take(WINDOW);
        List<Result> anywhere = filtered ? new Results(tracks, run -> true).take(WINDOW) : latest;
        List<Result> page = new Results(tracks, scope::has).skip(query.offset()).take(query.limit());
        return new TestHistory(
                suite.name(),
                suite.repository(),
                query.identity(),
                query.variant(),
                occurrence,
                tracks.isEmpty() ? query.identity() : sharedName(tracks),
                Results.count(tracks, scope),
                page.stream().map(Result::shown).toList(),
                Tallies.of(latest),
                Streaks.of(tracks, scope),
                Tallies.rank(variantsOf(all, occurrence), scope, WINDOW),
                Facets.of(anywhere.stream().map(Result::run).toList(), scope),
                behind);
    }

    private static String sharedName(List<Track> tracks) {
        String variant = tracks.get(0).key.variant();
        String name = Track.nameOf(tracks.stream()
                .filter(track -> Objects.equals(track.key.variant(), variant))
                .toList());
        String suffix = TestCase.nameOf("", variant);
        return name.endsWith(suffix) ? name.substring(0, name.length() - suffix.length()) : name;
    }

    private static int occurrenceOf(List<Track> tracks, TestQuery query) {
        long node = requireNonNull(query.node());
        List<Track> repeats =
                tracks.stream().filter(track -> track.key.occurrence() > 0).toList();
        return new Results(repeats, run -> run.id().equals(query.run()))
                .take(Integer.MAX_VALUE).stream()
                        .filter(result -> result.node() == node)
                        .mapToInt(result -> result.key().occurrence())
                        .findAny()
                        .orElse(0);
    }

    private static Refusal unknown(Scope scope, TestQuery query, int behind) {
        if (behind > 0) {
            return new Refusal(
                    Refusal.Kind.UNAVAILABLE,
                    "\"" + query.identity() + "\" is in no run that has been read so far. Runs still to read: " + behind
                            + ". Try again shortly, and see that runboard.home can be written.");
        }
        return new Refusal(
                Refusal.Kind.UNKNOWN,
                "No finished run" + (scope.suite() == null ? "" : " of the suite \"" + scope.suite() + "\"")
                        + " has a result for \"" + query.identity()
                        + "\". Run the test, or check its identity, which a run's page and \"runboard failing-tests\" show.");
    }

    private static Refusal noSuchVariant(List<Track> all, TestQuery query, int occurrence) {
        return new Refusal(
                Refusal.Kind.UNKNOWN,
                "No finished run has a result for \"" + TestCase.nameOf(query.identity(), query.variant()) + "\""
                        + (occurrence == 0 ? "" : " as occurrence " + occurrence) + ". There are results for: "
                        + all.stream()
                                .map(track -> requireNonNullElse(track.key.variant(), "no variant")
                                        + (track.key.occurrence() == 0
                                                ? ""
                                                : " as occurrence " + track.key.occurrence()))
                                .distinct()
                                .sorted()
                                .limit(20)
                                .collect(Collectors.joining(", "))
                        + ".");
    }
}
