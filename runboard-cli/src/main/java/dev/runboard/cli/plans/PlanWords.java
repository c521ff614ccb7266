package dev.runboard.cli.plans;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.cli.terminal.SafeText;
import dev.runboard.cli.terminal.Table;
import dev.runboard.cli.words.TrendWords;
import dev.runboard.plans.view.CellState;
import dev.runboard.plans.view.Climber;
import dev.runboard.plans.view.PlanCell;
import dev.runboard.plans.view.PlanCounts;
import dev.runboard.plans.view.PlanDetail;
import dev.runboard.plans.view.PlanEntry;
import dev.runboard.plans.view.PlanGrid;
import dev.runboard.plans.view.PlanListing;
import dev.runboard.plans.view.RungVerdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plans and ladders for a terminal. */
final class PlanWords {
    private static final String NO_VARIANT = "(no variant)";

    private PlanWords() {}

    static String list(PlanListing listing) {
        Table table = new Table("NAME", "KIND", "STATE", "RUNS");
        for (PlanEntry plan : listing.plans()) {
            table.add(plan.name(), plan.ladder() ? "ladder" : "plan", words(plan.state()), counts(plan.counts()));
        }
        String plans = listing.plans().isEmpty()
                ? "There are no plans. Make one on the page, or with: runboard plans save FILE\n"
                : table.toString();
        return plans + String.join("\n", listing.problems());
    }

    static String inFull(PlanDetail detail) {
        PlanEntry plan = detail.plan();
        List<String> lines = new ArrayList<>();
        lines.add(plan.name() + " (revision " + plan.revision() + ")"
                + (plan.version() == null ? "" : " at " + SafeText.oneLine(plan.version())) + ": " + words(plan.state())
                + ". "
                + requireNonNullElse(plan.pausedBecause(), ""));
        lines.add(counts(plan.counts()) + (plan.unreviewed() == 0 ? "" : ", " + plan.unreviewed() + " unreviewed")
                + "\n");
        if (detail.grid() != null) {
            lines.add(grid(detail.grid()));
        }
        if (detail.climbers() != null) {
            lines.add(ladder(detail.climbers()));
        }
        lines.addAll(plan.problems());
        return lines.stream().map(line -> line.replaceFirst(" +$", "")).collect(Collectors.joining("\n"));
    }

    static String counts(PlanCounts counts) {
        StringBuilder words = new StringBuilder(counts.done() + " of " + counts.target() + " done");
        if (counts.inFlight() > 0) {
            words.append(", ").append(counts.inFlight()).append(" in flight");
        }
        if (counts.failed() > 0) {
            words.append(", ").append(counts.failed()).append(" failed");
        }
        if (counts.flaky() > 0) {
            words.append(", ").append(counts.flaky()).append(counts.flaky() == 1 ? " flaky cell" : " flaky cells");
        }
        return words.toString();
    }

    private static String grid(PlanGrid grid) {
        Table table = table(
                "SCENARIO", grid.columns().stream().map(column -> requireNonNullElse(column.variant(), NO_VARIANT)));
        grid.rows()
                .forEach(row ->
                        addRow(table, row.scenario(), row.cells().stream().map(PlanWords::cell)));
        return table.toString();
    }

    /** "85% 20/20 flaky". The rate is rounded down, so that 100% means no failure. */
    private static String cell(PlanCell cell) {
        if (cell.state() == CellState.EMPTY) {
            return "-";
        }
        PlanCounts counts = cell.counts();
        return (counts.passRate() == null ? "" : TrendWords.percent(counts.passRate()) + " ")
                + tally(counts)
                + (cell.state() == CellState.FLAKY ? " flaky" : "")
                + (cell.problem() == null ? "" : " !");
    }

    private static String ladder(List<Climber> climbers) {
        Table table = table("VARIANT", climbers.get(0).rungs().stream().map(Climber.ClimbedRung::name));
        for (Climber climber : climbers) {
            addRow(
                    table,
                    requireNonNullElse(climber.variant(), NO_VARIANT),
                    climber.rungs().stream().map(PlanWords::rung));
        }
        return table.toString();
    }

    private static String rung(Climber.ClimbedRung rung) {
        if (rung.verdict() == RungVerdict.FAILED) {
            return "failed " + rung.counts().failed() + " of " + rung.counts().done();
        }
        String verdict = rung.verdict() == RungVerdict.EMPTY ? "-" : words(rung.verdict());
        boolean reached = rung.verdict() != RungVerdict.EMPTY && rung.verdict() != RungVerdict.NOT_REACHED;
        return verdict + (reached ? " " + tally(rung.counts()) : "") + (rung.problem() == null ? "" : " !");
    }

    private static String tally(PlanCounts counts) {
        return counts.done() + (counts.inFlight() == 0 ? "" : "+" + counts.inFlight()) + "/" + counts.target();
    }

    private static Table table(String first, Stream<String> others) {
        return new Table(
                Stream.concat(Stream.of(first), others.map(SafeText::oneLine)).toArray(String[]::new));
    }

    private static void addRow(Table table, String first, Stream<String> others) {
        table.add(Stream.concat(Stream.of(first), others).toArray());
    }

    private static String words(Enum<?> state) {
        return state.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
