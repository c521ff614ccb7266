package dev.runboard.eventmodel.suites;

import static dev.runboard.runs.Identities.classOf;
import static dev.runboard.runs.Identities.isIntegration;

import dev.runboard.model.Entity;
import dev.runboard.model.Lane;
import dev.runboard.model.Origin;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.model.TestGroup;
import dev.runboard.runs.Identities;
import dev.runboard.runs.RunView;
import dev.runboard.runs.Suite;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells a specification that is gone from one that a run merely did not reach. To drop one wrongly could turn its slice
 * green, so it takes evidence that the run looked where the specification used to be.
 */
final class Absences {
    private record Part(@Nullable String module, boolean integration) {}

    private final RunSummary run;
    private final Set<String> present = new HashSet<>();
    private final Set<String> finished = new HashSet<>();
    private final Map<String, Boolean> classes = new HashMap<>();
    private final Set<Part> parts = new HashSet<>();
    private final boolean full;

    /** Reads the run's outline, for these identities that it did not bind. */
    Absences(RunSummary run, RunView view, Set<String> missed) {
        this.run = run;
        full = isFull(run)
                && view.readChunk(0).entities().stream()
                        .noneMatch(entity -> entity instanceof Lane lane && lane.lost() != null);
        Map<Long, TestGroup> groups = new HashMap<>();
        view.forEachChunk(chunk -> {
            for (Entity entity : chunk.entities()) {
                if (entity instanceof TestGroup group) {
                    groups.put(group.id(), group);
                }
            }
            chunk.tests().rows(any -> true).forEach(test -> take(test, moduleOf(test, groups), missed));
        });
    }

    static boolean isFull(RunSummary run) {
        return Suite.lastFull(List.of(run), run.catalogued()).isPresent()
                && run.lostEvents() == 0
                && run.faults() == 0
                && run.counts().noResult() == 0;
    }

    private static @Nullable String moduleOf(TestCase test, Map<Long, TestGroup> groups) {
        TestGroup group = groups.get(test.group());
        while (group != null && group.parent() != null) {
            group = groups.get(group.parent());
        }
        return group == null ? null : group.name();
    }

    private void take(TestCase test, @Nullable String module, Set<String> missed) {
        if (missed.contains(test.identity())) {
            present.add(test.identity());
            if (test.outcome() != Outcome.NO_RESULT) {
                finished.add(test.identity());
            }
        }
        parts.add(new Part(module, classes.computeIfAbsent(classOf(test.identity()), Identities::isIntegration)));
    }

    boolean isGone(KnownSpecification known) {
        String identity = known.observed().identity();
        if (present.contains(identity)) {
            return finished.contains(identity) && run.lostEvents() == 0;
        }
        if (!full || classes.containsKey(classOf(identity))) {
            return full;
        }
        Origin origin = run.origin();
        boolean integration = isIntegration(classOf(identity));
        boolean sameCommand =
                known.command() == null || (origin != null && known.command().equals(origin.label()));
        if (parts.contains(new Part(known.module(), integration))) {
            // Maven's goals all run the same tests of a part. Other tools' tasks may each have their own.
            return sameCommand || (origin != null && origin.via().equals("maven"));
        }
        // A failure may have stopped the build before it came to this module.
        return sameCommand && run.status() == RunStatus.PASSED && (!integration || classes.containsValue(true));
    }
}
