package dev.runboard.plans;

import static java.util.Objects.requireNonNull;

import dev.runboard.plans.view.Climber;
import dev.runboard.plans.view.Climber.ClimbedRung;
import dev.runboard.plans.view.PlanOrder;
import dev.runboard.plans.view.RungVerdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Derives from a ladder's ledger how high each variant has climbed, and whose turn it is. */
final class Climbs {

    /** One climber on one rung. */
    private record Foothold(Layout.Stage stage, RungVerdict verdict, List<Cell> cells) {

        ClimbedRung view() {
            Optional<String> problem = Stream.concat(
                            Stream.ofNullable(stage.problem()),
                            cells.stream().flatMap(cell -> Stream.ofNullable(cell.problem())))
                    .findFirst();
            return new ClimbedRung(
                    requireNonNull(stage.rung()),
                    verdict,
                    Tallies.sum(cells),
                    cells.stream().map(Cell::view).toList(),
                    problem.orElse(null));
        }
    }

    private Climbs() {}

    static Progress of(Plan plan, Layout layout) {
        List<@Nullable String> variants = new ArrayList<>(layout.variants());
        if (variants.isEmpty()) {
            variants.add(null);
        }
        List<List<Foothold>> climbs = new ArrayList<>();
        List<Climber> climbers = new ArrayList<>();
        for (String variant : variants) {
            List<Foothold> climb = climb(plan, layout, variant);
            climbs.add(climb);
            climbers.add(climber(variant, climb));
        }
        List<List<Foothold>> turns = plan.definition().order() == PlanOrder.BY_VARIANT
                ? climbs
                : IntStream.range(0, layout.stages().size())
                        .mapToObj(rung ->
                                climbs.stream().map(climb -> climb.get(rung)).toList())
                        .toList();
        return new Progress(
                distinct(turns.stream().flatMap(List::stream)),
                due(turns),
                climbers.stream().noneMatch(climber -> climber.verdict() == RungVerdict.CLIMBING),
                null,
                climbers);
    }

    private static List<Foothold> climb(Plan plan, Layout layout, @Nullable String variant) {
        List<Foothold> climb = new ArrayList<>();
        boolean reached = true;
        boolean fallen = false;
        for (Layout.Stage stage : layout.stages()) {
            List<Cell> cells = stage.members().stream()
                    .filter(member -> member.has(null) || member.has(variant))
                    .map(member -> Cell.of(plan, stage, member, member.has(null) ? null : variant))
                    .toList();
            RungVerdict verdict = reached ? verdict(stage, cells) : RungVerdict.NOT_REACHED;
            reached = verdict == RungVerdict.PASSED || verdict == RungVerdict.EMPTY;
            fallen |= verdict == RungVerdict.FAILED;
            climb.add(new Foothold(
                    stage, verdict, fallen ? cells.stream().map(Cell::abandoned).toList() : cells));
        }
        return climb;
    }

    private static RungVerdict verdict(Layout.Stage stage, List<Cell> cells) {
        if (cells.stream().anyMatch(cell -> cell.counts().failed() > 0)) {
            return RungVerdict.FAILED;
        }
        if (stage.problem() != null || !cells.stream().allMatch(Cell::hasItsTarget)) {
            return RungVerdict.CLIMBING;
        }
        return cells.isEmpty() ? RungVerdict.EMPTY : RungVerdict.PASSED;
    }

    private static Climber climber(@Nullable String variant, List<Foothold> climb) {
        Optional<Foothold> at = climb.stream()
                .filter(each -> each.verdict() == RungVerdict.CLIMBING || each.verdict() == RungVerdict.FAILED)
                .findFirst();
        return new Climber(
                variant,
                at.map(Foothold::verdict).orElse(RungVerdict.PASSED),
                at.map(each -> each.stage().rung()).orElse(null),
                climb.stream().map(Foothold::view).toList());
    }

    /** A rung or a variant keeps its turn for as long as it has runs to launch or to wait for. */
    private static List<Cell> due(List<List<Foothold>> turns) {
        for (List<Foothold> turn : turns) {
            List<Cell> open = distinct(turn.stream().filter(each -> each.verdict() == RungVerdict.CLIMBING));
            if (open.stream().anyMatch(cell -> cell.isDue() || cell.counts().inFlight() > 0)) {
                return open.stream().filter(Cell::isDue).toList();
            }
        }
        return List.of();
    }

    /** A cell that climbers share is wanted for as long as one of them may need it. */
    private static List<Cell> distinct(Stream<Foothold> footholds) {
        Map<CellKey, Cell> cells = new LinkedHashMap<>();
        footholds
                .flatMap(each -> each.cells().stream())
                .forEach(cell -> cells.merge(
                        cell.key(), cell, (one, other) -> one.counts().remaining() > 0 ? one : other));
        return List.copyOf(cells.values());
    }
}
