package dev.runboard.compare;

import static java.util.Objects.requireNonNull;

import dev.runboard.compare.Match.Result;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.CausePage;
import dev.runboard.wire.ComparedPage;
import dev.runboard.wire.ComparedTest;
import dev.runboard.wire.ComparedTest.ComparedResult;
import dev.runboard.wire.FailureCause;
import dev.runboard.wire.RunComparison;
import dev.runboard.wire.Section;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A finished comparison, to be read a page at a time. It is safe to use from any thread. */
public final class Differences {
    private static final String SLOWER_RULE = "Passed in both runs, and took at least " + Match.SLOWER_RATIO
            + " times as long and at least " + Match.SLOWER_MILLIS + " ms more.";

    private final Map<Section, List<Match>> sections = new EnumMap<>(Section.class);
    private final List<Match> failures = new ArrayList<>();
    private final List<FailureCause> causes;
    private final List<String> lookedBack;
    private final List<String> notes;

    Differences(Matching matching, boolean chosen) {
        Section[] all = Section.values();
        for (Section section : all) {
            sections.put(section, new ArrayList<>());
        }
        // In one pass, as the matches of a large run do not fit the processor's cache.
        for (Match match : matching.matches) {
            for (Section section : all) {
                if (match.isIn(section)) {
                    members(section).add(match);
                }
            }
            if (match.failing() != null) {
                failures.add(match);
            }
        }
        members(Section.SLOWER).sort(Comparator.comparingLong(Match::lostMillis).reversed());
        causes = matching.causes.shared();
        Set<RunRows> used = matching.matches.stream()
                .filter(match -> !matching.earlier.isEmpty() && Notes.isFromBefore(match, matching.earlier.get(0)))
                .map(match -> requireNonNull(match.base).run())
                .collect(Collectors.toSet());
        lookedBack = matching.earlier.stream()
                .filter(used::contains)
                .map(run -> run.summary.id())
                .toList();
        notes = List.copyOf(Notes.of(matching, chosen));
    }

    private List<Match> members(Section section) {
        return requireNonNull(sections.get(section));
    }

    RunComparison overview(RunSummary head, @Nullable RunSummary base, @Nullable RunSummary otherBranch, int limit) {
        return new RunComparison(
                head,
                base,
                otherBranch,
                lookedBack,
                notes,
                (int) failures.stream().filter(Match::causeChanged).count(),
                SLOWER_RULE,
                Stream.of(Section.values())
                        .map(section -> section(section, 0, limit))
                        .toList(),
                causes(0, limit));
    }

    public CausePage causes(int offset, int limit) {
        return CausePage.of(causes, offset, limit);
    }

    public ComparedPage section(Section section, int offset, int limit) {
        return page(section, members(section), offset, limit);
    }

    public ComparedPage withCause(String id, int offset, int limit) {
        List<Match> found =
                failuresWhose(head -> requireNonNull(head.cause()).id().equals(id));
        if (found.isEmpty()) {
            throw new Refusal(
                    Refusal.Kind.UNKNOWN,
                    "No failure of this run has the cause \"" + id + "\". Take an id from the list of causes.");
        }
        return page(null, found, offset, limit);
    }

    /** The failure with this id in the head, or an empty page if that test did not fail. */
    public ComparedPage failure(long test) {
        return page(null, failuresWhose(head -> head.id() == test), 0, 1);
    }

    private List<Match> failuresWhose(Predicate<Result> wanted) {
        return failures.stream()
                .filter(match -> wanted.test(requireNonNull(match.head)))
                .toList();
    }

    private static ComparedPage page(@Nullable Section section, List<Match> all, int offset, int limit) {
        int from = Math.min(offset, all.size());
        List<Match> shown = all.subList(from, from + Math.min(limit, all.size() - from));
        Map<RunRows, Set<Long>> wanted = new HashMap<>();
        shown.stream()
                .flatMap(Differences::withText)
                .forEach(result -> wanted.computeIfAbsent(result.run(), run -> new HashSet<>())
                        .add(result.id()));
        Map<RunRows, Map<Long, TestCase>> rows = new HashMap<>();
        wanted.forEach((run, ids) -> rows.put(run, run.find(ids)));
        Function<Result, TestCase> rowOf =
                result -> requireNonNull(requireNonNull(rows.get(result.run())).get(result.id()));
        return new ComparedPage(
                section,
                all.size(),
                shown.stream().map(match -> row(match, rowOf)).toList());
    }

    /** The sides that have a message, or else one to take the name from. Rows of failures are mostly at hand. */
    private static Stream<Result> withText(Match match) {
        List<Result> sides = Stream.concat(Stream.ofNullable(match.head), Stream.ofNullable(match.base))
                .toList();
        return sides.stream().anyMatch(Differences::hasMessage)
                ? sides.stream().filter(Differences::hasMessage)
                : sides.stream().limit(1);
    }

    private static boolean hasMessage(Result result) {
        return result.outcome() == Outcome.FAILED || result.outcome() == Outcome.PASSED_ON_RETRY;
    }

    private static ComparedTest row(Match match, Function<Result, TestCase> rowOf) {
        TestCase test = rowOf.apply(withText(match).findFirst().orElseThrow());
        return new ComparedTest(
                test.identity(),
                test.name(),
                test.variant(),
                test.parameters(),
                match.occurrence == 0 ? null : Integer.valueOf(match.occurrence + 1),
                match.fault,
                match.failing(),
                match.causeChanged(),
                side(match.base, rowOf),
                side(match.head, rowOf));
    }

    private static @Nullable ComparedResult side(@Nullable Result result, Function<Result, TestCase> rowOf) {
        if (result == null) {
            return null;
        }
        return new ComparedResult(
                result.run().summary.id(),
                result.id(),
                result.outcome(),
                result.millis() < 0 ? null : Long.valueOf(result.millis()),
                hasMessage(result) ? rowOf.apply(result).message() : null);
    }
}
