package dev.runboard.compare;

import dev.runboard.model.Entity;
import dev.runboard.model.Fault;
import dev.runboard.model.Lane;
import dev.runboard.model.Origin;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a run would have run, so that a test which it lacks is told from one which it left out. */
final class Reach {
    /** A fault with any other name, such as that of a JVM which exited, may have kept any test from running. */
    private static final Pattern CONTAINER = Pattern.compile("[\\p{L}_$][\\p{L}\\d_$.]*+(?:#.*)?");

    private final RunSummary run;
    private final Set<String> faulty = new HashSet<>();
    private final Set<String> modules = new HashSet<>();
    // A parameterized test or a factory that did not run has one test, "Till#adds", in place of its rows,
    // "Till#adds[2]".
    private final Set<String> notRun = new HashSet<>();
    private final Set<String> withRows = new HashSet<>();
    private final List<Lane> lanes = new ArrayList<>();
    private boolean brokenOff;

    Reach(RunSummary run, List<Entity> entities) {
        this.run = run;
        for (Entity entity : entities) {
            if (entity instanceof Fault fault) {
                faulty.add(fault.name());
                brokenOff |= !isContainer(fault.name());
            } else if (entity instanceof Lane lane) {
                lanes.add(lane);
                brokenOff |= lane.lost() != null || lane.closedAt() == null;
            }
        }
    }

    static boolean isContainer(String fault) {
        return CONTAINER.matcher(fault).matches();
    }

    /** Those of the containers, such as classes, that the test lies in. */
    static List<String> around(String identity, Set<String> containers) {
        List<String> found = new ArrayList<>(0);
        for (int end = 1; !containers.isEmpty() && end < identity.length(); end++) {
            if ("#$[/".indexOf(identity.charAt(end)) >= 0 && containers.contains(identity.substring(0, end))) {
                found.add(identity.substring(0, end));
            }
        }
        return found;
    }

    /** An outermost group is a module only if a lane worked on it. Otherwise its tests are the root project's, "". */
    String moduleOf(String outermostGroup) {
        return lanes.stream().anyMatch(lane -> lane.worksOn(outermostGroup)) ? outermostGroup : "";
    }

    void saw(TestCase test, String module) {
        modules.add(module);
        String template = templateOf(test.identity());
        if (template != null) {
            withRows.add(template);
        } else if ((test.outcome() == Outcome.SKIPPED || test.outcome() == Outcome.NO_RESULT) && shortfall() == null) {
            notRun.add(test.identity());
        }
    }

    /** Null if it is not a row. */
    private static @Nullable String templateOf(String identity) {
        int end = identity.length();
        while (identity.startsWith("]", end - 1) && identity.lastIndexOf('[', end - 1) > 0) {
            end = identity.lastIndexOf('[', end - 1);
        }
        return end == identity.length() ? null : identity.substring(0, end);
    }

    /** Whether the other run's test only stands in for rows that this run has. Ask once its tests are read. */
    boolean hasRowsFor(String identity, Match.Result other) {
        return !other.ran() && withRows.contains(identity);
    }

    /** Why it may lack tests of its suite, to follow "it"; null if it ran them all. */
    @Nullable
    String shortfall() {
        if (run.status() == RunStatus.CANCELLED || run.status() == RunStatus.ORPHANED) {
            return "was " + run.status().name().toLowerCase(Locale.ROOT);
        }
        if (run.partial()) {
            return "ran only some of the suite";
        }
        return brokenOff || run.lostEvents() > 0 || run.status() == RunStatus.INCONCLUSIVE ? "is incomplete" : null;
    }

    /** Whether it would have had a fault that belongs to no class, such as a failed build, if its cause were there. */
    boolean wouldHaveAnyFault() {
        return shortfall() == null && (run.caveat() == null || run.caveat().silent() == 0);
    }

    /** Whether it would have this test of the other run, if the test were in its code. Ask once its tests are read. */
    boolean wouldHave(String identity, String module, RunSummary other) {
        return shortfall() == null
                && (run.variant() == null || run.variant().equals(other.variant()))
                && Objects.equals(run.parameters(), other.parameters())
                && (!mayLackModules() || modules.contains(module))
                && (notRun.isEmpty() || !notRun.contains(templateOf(identity)))
                && around(identity, faulty).isEmpty();
    }

    /** A build stops at a module that fails or does not compile, and passes over one that is up to date. */
    private boolean mayLackModules() {
        Origin origin = run.origin();
        return origin != null && Set.of("maven", "gradle").contains(origin.via());
    }
}
