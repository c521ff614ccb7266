package dev.runboard.schedule;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.wire.ScheduledWork;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is to run and when, saved or declared.
 *
 * @param revision counts the times that it was saved; 0 for a declared one
 * @param declaredAt its key in the configuration
 */
record Schedule(
        String id,
        ScheduledWork work,
        Timetable times,
        @Nullable String environment,
        int revision,
        @Nullable String savedBy,
        @Nullable Long savedAt,
        @Nullable String declaredAt) {

    boolean isFor(String here) {
        return environment == null || environment.equals(here);
    }

    boolean doesTheSameAs(Schedule other) {
        return work.equals(other.work)
                && times.toString().equals(other.times.toString())
                && Objects.equals(environment, other.environment);
    }

    String label() {
        List<String> parts = new ArrayList<>();
        if (work.all() != null) {
            parts.add("All scenarios");
        }
        if (work.collection() != null) {
            parts.add(("Collection " + work.collection())
                    .replaceFirst("^Collection feature:", "Feature ")
                    .replaceFirst("^Collection tag:", "Tag "));
        }
        requireNonNullElse(work.features(), List.<String>of()).forEach(feature -> parts.add("Feature " + feature));
        requireNonNullElse(work.tags(), List.<String>of()).forEach(tag -> parts.add("Tag " + tag));
        List<String> scenarios = requireNonNullElse(work.scenarios(), List.of());
        parts.addAll(scenarios.size() > 2 ? List.of(scenarios.size() + " scenarios") : scenarios);
        return String.join(", ", parts);
    }
}
