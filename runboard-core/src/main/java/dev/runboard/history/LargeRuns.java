package dev.runboard.history;

import dev.runboard.model.RunContents.Member;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.Runs;
import dev.runboard.trends.Trends;
import dev.runboard.trouble.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks a scenario or a variant up in the runs whose contents are too large to hold. The index of results speaks for
 * most of them, and the others' outlines are read. It is for one thread at a time.
 */
final class LargeRuns {
    /** Stands for whichever tests have a variant. No filter is empty. */
    private static final String ANY = "";

    /** A run's variants, and the scenario that was last looked for in it. */
    private record Reading(
            long openedAt, int tests, @Nullable String scenario, Set<Member> members) {
        boolean answers(RunSummary run, @Nullable String wanted) {
            return openedAt == run.openedAt()
                    && tests == run.counts().total()
                    && (wanted == null || wanted.equals(scenario));
        }
    }

    private final Runs runs;
    private final Trends trends;
    private final Map<String, Reading> readings = new HashMap<>();

    LargeRuns(Runs runs, Trends trends) {
        this.runs = runs;
        this.trends = trends;
    }

    /** By run id, as much of each run's contents as these filters can ask for. */
    Map<String, List<Member>> contents(List<RunSummary> large, @Nullable String scenario, @Nullable String variant) {
        Map<String, List<Member>> indexed =
                scenario == null || large.isEmpty() ? Map.of() : trends.occurrences(scenario, large);
        Map<String, List<Member>> found = new HashMap<>();
        for (RunSummary run : large) {
            List<Member> members = new ArrayList<>(indexed.getOrDefault(run.id(), List.of()));
            if (!indexed.containsKey(run.id())) {
                members.addAll(read(run, scenario));
            } else if (variant != null) {
                members.addAll(read(run, null));
            }
            found.put(run.id(), members);
        }
        readings.keySet().retainAll(found.keySet());
        return found;
    }

    private Set<Member> read(RunSummary run, @Nullable String scenario) {
        Reading last = readings.get(run.id());
        if (last != null && last.answers(run, scenario)) {
            return last.members();
        }
        Set<Member> members = new HashSet<>();
        try {
            runs.view(run.id()).forEachTest(any -> true, test -> {
                if (test.identity().equals(scenario)) {
                    members.add(new Member(test.identity(), test.variant()));
                } else if (test.variant() != null) {
                    members.add(new Member(ANY, test.variant()));
                }
            });
        } catch (Refusal goneOrDamaged) {
            if (goneOrDamaged.isOutage()) {
                throw goneOrDamaged;
            }
        }
        readings.put(run.id(), new Reading(run.openedAt(), run.counts().total(), scenario, members));
        return members;
    }
}
