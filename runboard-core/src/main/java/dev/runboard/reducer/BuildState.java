package dev.runboard.reducer;

import dev.runboard.event.RunEvent.BuildEnded;
import dev.runboard.event.RunEvent.ModuleJoined;
import dev.runboard.model.Caveat;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a run has been told of the builds that its tests are part of. */
final class BuildState {
    private static final int MOST_NAMED = 5;
    private static final int LONGEST_NAME = 80;

    private final Set<String> reported = new LinkedHashSet<>();
    private final Set<String> silent = new LinkedHashSet<>();
    private final Set<String> awaited = new HashSet<>();
    private final Set<String> ended = new HashSet<>();
    private boolean verdictUntold;
    private boolean failed;

    void join(ModuleJoined joined) {
        reported.add(joined.module());
        silent.remove(joined.module());
        joined.modules().stream().filter(module -> !reported.contains(module)).forEach(silent::add);
        if (joined.build() == null) {
            verdictUntold = true;
        } else if (!ended.contains(joined.build())) {
            awaited.add(joined.build());
        }
    }

    /** Returns whether it is news. */
    boolean end(BuildEnded end) {
        awaited.remove(end.build());
        boolean news = ended.add(end.build());
        failed |= news && end.failed();
        return news;
    }

    boolean failed() {
        return failed;
    }

    boolean owesItsVerdict() {
        return !awaited.isEmpty();
    }

    /** For a run that has passed. A lone module's tests leave nothing worth a word. */
    @Nullable
    Caveat caveat() {
        if (!verdictUntold || reported.size() + silent.size() == 1) {
            return null;
        }
        String missing = silent.isEmpty()
                ? ""
                : " None were heard of from " + some(silent) + ", which " + (silent.size() == 1 ? "has" : "have")
                        + " test sources.";
        return new Caveat(
                "The tests of " + some(reported) + " passed." + missing
                        + " The board was not told how the build ended, so it may have failed or been stopped later.",
                reported.size(),
                silent.size());
    }

    private static String some(Collection<String> modules) {
        return modules.stream()
                        .limit(MOST_NAMED)
                        .map(name -> name.length() > LONGEST_NAME ? "a module" : name)
                        .collect(Collectors.joining(", "))
                + (modules.size() > MOST_NAMED ? " and " + (modules.size() - MOST_NAMED) + " more" : "");
    }
}
