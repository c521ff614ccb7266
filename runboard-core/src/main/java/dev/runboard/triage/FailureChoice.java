package dev.runboard.triage;

import dev.runboard.model.Entity;
import dev.runboard.model.Fault;
import dev.runboard.model.TestCase;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the one failure that somebody means, and refuses to guess among several. */
final class FailureChoice {
    private static final int MOST_NAMED = 10;

    private FailureChoice() {}

    /** A test or a fault: the first if nothing is wanted, else by its id, its identity, its name or a part of those. */
    static Entity in(RunOutline run, @Nullable String wanted) {
        List<Entity> candidates = new ArrayList<>(run.failed(wanted == null ? 1 : Integer.MAX_VALUE));
        candidates.addAll(run.faults());
        candidates.addAll(run.unfinished());
        if (wanted != null || candidates.isEmpty()) {
            candidates.addAll(run.passedOnRetry());
        }
        if (candidates.isEmpty()) {
            throw new Refusal(
                    Kind.UNKNOWN, "Nothing has failed in run " + run.summary().id() + ".");
        }
        return wanted == null
                ? candidates.get(0)
                : match(candidates, wanted, run.summary().id());
    }

    private static Entity match(List<Entity> candidates, String wanted, String run) {
        String part = wanted.toLowerCase(Locale.ROOT);
        List<Predicate<Entity>> closestFirst = List.of(
                each -> Long.toString(each.id()).equals(wanted),
                each -> identity(each).equals(wanted),
                each -> name(each).equals(wanted),
                each -> !wanted.matches("[0-9]+")
                        && (identity(each) + "\n" + name(each))
                                .toLowerCase(Locale.ROOT)
                                .contains(part));
        for (Predicate<Entity> matches : closestFirst) {
            List<Entity> found = candidates.stream().filter(matches).toList();
            if (found.size() == 1) {
                return found.get(0);
            }
            if (found.size() > 1) {
                throw new Refusal(
                        Kind.CONFLICT,
                        found.size() + " failures of run " + run + " match \"" + wanted + "\". Give the id of one: "
                                + some(found));
            }
        }
        throw new Refusal(
                Kind.UNKNOWN,
                "No failure of run " + run + " matches \"" + wanted + "\". Give the id of one: " + some(candidates));
    }

    private static String some(List<Entity> failures) {
        return failures.stream()
                .limit(MOST_NAMED)
                .map(each -> each.id() + " (" + identity(each) + ")")
                .collect(Collectors.joining(", ", "", failures.size() > MOST_NAMED ? " and more." : "."));
    }

    private static String identity(Entity failure) {
        return failure instanceof TestCase test ? TestCase.nameOf(test.identity(), test.variant()) : name(failure);
    }

    private static String name(Entity failure) {
        return failure instanceof TestCase test ? test.name() : ((Fault) failure).name();
    }
}
