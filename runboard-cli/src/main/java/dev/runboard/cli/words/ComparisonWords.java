package dev.runboard.cli.words;

import dev.runboard.cli.terminal.SafeText;
import dev.runboard.cli.terminal.Table;
import dev.runboard.model.TestCase;
import dev.runboard.wire.CausePage;
import dev.runboard.wire.ComparedPage;
import dev.runboard.wire.ComparedTest;
import dev.runboard.wire.ComparedTest.ComparedResult;
import dev.runboard.wire.RunComparison;
import dev.runboard.wire.Section;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A comparison of runs, and the causes that failures share, for a terminal. */
public final class ComparisonWords {
    private ComparisonWords() {}

    public static String whole(RunComparison comparison) {
        StringBuilder words = new StringBuilder();
        if (comparison.base() != null) {
            words.append("Base: " + RunWords.headline(comparison.base()) + "\n");
        }
        words.append("Head: " + RunWords.headline(comparison.head()) + "\n");
        comparison.notes().forEach(note -> words.append(SafeText.oneLine(note) + "\n"));
        if (comparison.otherBranch() != null) {
            words.append("To compare it with another branch: runboard compare "
                    + comparison.otherBranch().id() + " " + comparison.head().id() + "\n");
        }
        List<ComparedPage> lists =
                comparison.sections().stream().filter(page -> page.total() > 0).toList();
        if (lists.isEmpty() && comparison.base() != null) {
            words.append("\nNothing changed.\n");
        }
        for (ComparedPage page : lists) {
            words.append("\n" + list(page) + (page.section() == Section.SLOWER ? comparison.slowerRule() + "\n" : ""));
        }
        return words + causes(comparison.causes());
    }

    public static String list(ComparedPage page) {
        Table table = new Table("TEST", "BASE", "HEAD", "MESSAGE");
        boolean timed = page.section() == Section.SLOWER;
        page.tests()
                .forEach(test -> table.add(
                        nameOf(test), result(test.base(), timed), result(test.head(), timed), messageOf(test)));
        String title = page.section() == null ? "With this cause" : titleOf(page.section());
        String shown = page.tests().size() == page.total() ? "" : page.tests().size() + " of ";
        return title + ": " + shown + page.total() + "\n" + (page.tests().isEmpty() ? "" : table);
    }

    /** Empty if no two failures have one cause. */
    static String causes(CausePage page) {
        if (page.causes().isEmpty()) {
            return "";
        }
        Table table = new Table("FAILURES", "CAUSE", "THROWN AT", "MESSAGE");
        page.causes().forEach(cause -> table.add(cause.count(), cause.id(), cause.thrownAt(), cause.message()));
        String shown = page.causes().size() == page.total() ? "" : page.causes().size() + " of ";
        return "\nShared causes: " + shown + page.total() + "\n" + table
                + "For the tests of one: runboard compare RUN --cause CAUSE\n";
    }

    private static String titleOf(Section section) {
        return switch (section) {
            case NEWLY_FAILING -> "Newly failing";
            case STILL_FAILING -> "Still failing";
            case NO_EARLIER_RESULT -> "Failing, with no earlier result";
            case FIXED -> "Fixed";
            case UNVERIFIED -> "Failed before, and not rechecked";
            case PASSED_ON_RETRY -> "Passed on retry";
            case SLOWER -> "Slower";
            case ADDED -> "Added";
            case REMOVED -> "Removed";
            case NOT_RUN -> "Not run";
        };
    }

    private static String nameOf(ComparedTest test) {
        return (test.fault() ? "Outside any test: " : "")
                + TestCase.nameOf(test.identity(), test.variant())
                + RunWords.values(test.parameters()).map(value -> " " + value).collect(Collectors.joining())
                + (test.occurrence() == null ? "" : " (no. " + test.occurrence() + ")");
    }

    private static String result(@Nullable ComparedResult result, boolean timed) {
        if (result == null) {
            return "-";
        }
        return timed && result.millis() != null ? RunWords.duration(result.millis()) : RunWords.label(result.outcome());
    }

    private static String messageOf(ComparedTest test) {
        String now = test.head() == null ? null : test.head().message();
        String before = test.base() == null ? null : test.base().message();
        if (now == null) {
            return before == null ? "" : "Was: " + before;
        }
        return test.causeChanged() ? "Cause changed: " + now : now;
    }
}
