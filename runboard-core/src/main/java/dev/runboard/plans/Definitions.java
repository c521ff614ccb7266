package dev.runboard.plans;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.plans.view.AutoTopUp;
import dev.runboard.plans.view.PlanDefinition;
import dev.runboard.plans.view.PlanOrder;
import dev.runboard.plans.view.RungDefinition;
import dev.runboard.trouble.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The rules of a definition that need no catalog, and its defaults. It refuses by field. */
final class Definitions {
    private static final int LONGEST_NAME = 100;
    private static final int MOST_RUNGS = 20;
    private static final int MOST_VARIANTS = 50;
    private static final int HIGHEST_TARGET = 1000;
    private static final int HIGHEST_BOUND = 50;
    private static final int USUAL_BOUND = 4;

    private Definitions() {}

    static PlanDefinition complete(PlanDefinition wanted, int revision) {
        List<RungDefinition> rungs = wanted.rungs();
        boolean ladder = rungs != null;
        RungDefinition own = ownChoice(wanted);
        if (ladder && (choosesAny(own) || own.target() != null)) {
            throw Refusal.ofField(
                    "rungs",
                    "A ladder has its scenarios and targets on its rungs. Move them there, or leave \"rungs\" out.");
        }
        RungDefinition grid = ladder ? null : complete(own, "", "The plan");
        return new PlanDefinition(
                name("name", wanted.name()),
                grid == null ? null : grid.scenarios(),
                wanted.tag(),
                wanted.collection(),
                grid == null ? null : grid.target(),
                rungs == null ? null : complete(rungs),
                variants(wanted.variants()),
                order(wanted.order(), ladder),
                number("maxInFlight", "The bound on runs in flight", wanted.maxInFlight(), USUAL_BOUND, HIGHEST_BOUND),
                requireNonNullElse(wanted.autoTopUp(), AutoTopUp.AS_RUNS_END),
                revision);
    }

    /** A grid chooses its scenarios as a rung does. */
    static RungDefinition ownChoice(PlanDefinition plan) {
        return new RungDefinition(plan.name(), plan.scenarios(), plan.tag(), plan.collection(), plan.target());
    }

    /** Its other texts must be in the catalog, and so are no secrets. */
    static PlanDefinition masked(PlanDefinition plan, UnaryOperator<String> mask) {
        List<RungDefinition> rungs = plan.rungs() == null
                ? null
                : plan.rungs().stream()
                        .map(rung -> new RungDefinition(
                                mask.apply(rung.name()),
                                rung.scenarios(),
                                rung.tag(),
                                rung.collection(),
                                rung.target()))
                        .toList();
        return new PlanDefinition(
                mask.apply(plan.name()),
                plan.scenarios(),
                plan.tag(),
                plan.collection(),
                plan.target(),
                rungs,
                plan.variants(),
                plan.order(),
                plan.maxInFlight(),
                plan.autoTopUp(),
                plan.revision());
    }

    private static List<RungDefinition> complete(List<RungDefinition> rungs) {
        number("rungs", "The number of rungs", rungs.size(), 1, MOST_RUNGS);
        List<RungDefinition> complete = new ArrayList<>();
        for (RungDefinition wanted : rungs) {
            String field = "rungs." + complete.size() + ".";
            RungDefinition rung = complete(wanted, field, "Rung " + (complete.size() + 1));
            if (complete.stream().anyMatch(other -> other.name().equals(rung.name()))) {
                throw Refusal.ofField(
                        field + "name", "Two rungs are named \"" + rung.name() + "\". Give each a name of its own.");
            }
            complete.add(rung);
        }
        return complete;
    }

    private static RungDefinition complete(RungDefinition wanted, String field, String subject) {
        String name = name(field + "name", wanted.name());
        if (!choosesAny(wanted)) {
            throw Refusal.ofField(
                    field + "scenarios", subject + " runs nothing. Give it scenarios, a tag or a collection.");
        }
        return new RungDefinition(
                name,
                distinct(wanted.scenarios()),
                wanted.tag(),
                wanted.collection(),
                number(field + "target", "The target", wanted.target(), 1, HIGHEST_TARGET));
    }

    private static boolean choosesAny(RungDefinition choice) {
        return distinct(choice.scenarios()) != null || choice.tag() != null || choice.collection() != null;
    }

    private static @Nullable List<String> distinct(@Nullable List<String> names) {
        return names == null || names.isEmpty()
                ? null
                : names.stream().distinct().toList();
    }

    private static @Nullable List<String> variants(@Nullable List<String> wanted) {
        List<String> variants = distinct(wanted);
        if (variants != null) {
            number("variants", "The number of variants", variants.size(), 1, MOST_VARIANTS);
        }
        return variants;
    }

    private static String name(String field, String wanted) {
        String name = wanted.strip();
        if (name.isEmpty() || name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw Refusal.ofField(field, "A name must be one line of 1 to " + LONGEST_NAME + " characters.");
        }
        return name;
    }

    private static PlanOrder order(@Nullable PlanOrder wanted, boolean ladder) {
        PlanOrder usual = ladder ? PlanOrder.BY_RUNG : PlanOrder.BY_SCENARIO;
        if (wanted != null && wanted != usual && wanted != PlanOrder.BY_VARIANT) {
            throw Refusal.ofField(
                    "order",
                    ladder
                            ? "A ladder is climbed \"byRung\" or \"byVariant\", not \"byScenario\"."
                            : "A plan has no rungs. Order it \"byScenario\" or \"byVariant\".");
        }
        return requireNonNullElse(wanted, usual);
    }

    private static int number(String field, String subject, @Nullable Integer wanted, int usual, int most) {
        int number = requireNonNullElse(wanted, usual);
        if (number < 1 || number > most) {
            throw Refusal.ofField(field, subject + " must be from 1 to " + most + ", not " + number + ".");
        }
        return number;
    }
}
