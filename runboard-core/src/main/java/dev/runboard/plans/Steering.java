package dev.runboard.plans;

import dev.runboard.plans.view.AutoTopUp;
import dev.runboard.plans.view.PlanDetail;
import dev.runboard.plans.view.PlanSteered;
import dev.runboard.trouble.Refusal;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The controls, and automatic top-up. The lock of {@link Plans} is held throughout, so no run is launched twice. */
record Steering(Shelf shelf, Views views, Flights flights, Deployed deployed, Clock clock) {

    PlanSteered obey(Plan plan, Control control, @Nullable String user) {
        List<String> runs = switch (control) {
            case TOP_UP -> topUp(plan, user);
            case RESUME -> resume(plan, user);
            case PAUSE -> {
                pause(plan, "Paused", user);
                yield List.of();
            }
            case HALT, HALT_ALL -> {
                pause(plan, "Halted", user);
                yield flights.cancel(plan, control == Control.HALT_ALL, user);
            }
            case START_OVER -> startOver(plan, deployed.version().get().orElse(null), user);
        };
        plan.steered = true;
        flights.follow(plan);
        shelf.changed(plan);
        shelf.flush();
        PlanDetail detail = views.detail(plan);
        boolean launches = control == Control.TOP_UP || control == Control.RESUME;
        return new PlanSteered(
                launches ? runs.size() : 0,
                launches ? 0 : runs.size(),
                runs,
                SteeringWords.of(control, runs.size(), detail.plan(), plan.delayed.values()),
                detail);
    }

    private List<String> topUp(Plan plan, @Nullable String user) {
        if (plan.pausedBecause != null) {
            throw new Refusal(
                    Refusal.Kind.CONFLICT,
                    "The plan \"" + plan.name() + "\" launches nothing while it is paused. " + plan.pausedBecause
                            + " Resume it first.");
        }
        plan.forgive();
        List<Cell> due = views.progress(plan).due();
        boolean unfinished = !due.isEmpty() || !plan.inFlight().isEmpty();
        if (unfinished && plan.definition().autoTopUp() != AutoTopUp.OFF) {
            plan.mandate = new Plan.Mandate(user);
        }
        return flights.launch(plan, due, plan.bound() - plan.inFlight().size(), user);
    }

    private List<String> resume(Plan plan, @Nullable String user) {
        if (plan.mandate != null && !plan.isGoing()) {
            plan.mandate = new Plan.Mandate(user);
        }
        plan.pausedBecause = null;
        return goOn(plan);
    }

    static void pause(Plan plan, String deed, @Nullable String user) {
        plan.pausedBecause = deed + (user == null ? " on request." : " by " + user + ".");
        plan.delayed.clear();
    }

    private List<String> startOver(Plan plan, @Nullable String version, @Nullable String user) {
        plan.startOver(version, deployed.environment(), clock.millis());
        return flights.cancel(plan, false, user);
    }

    /** Stores an edit, or refuses and changes nothing. Editing takes another right than running, so it adds no run. */
    void edit(Plan plan, Plan.Saved edit) {
        Plan.Saved before = plan.saved;
        Plan.Mandate mandate = plan.mandate;
        Map<CellKey, Integer> asked = views.progress(plan).targets();
        plan.define(edit);
        Map<CellKey, Integer> targets = views.progress(plan).targets();
        boolean grown =
                targets.entrySet().stream().anyMatch(cell -> cell.getValue() > asked.getOrDefault(cell.getKey(), 0));
        if (grown || edit.definition().autoTopUp() == AutoTopUp.OFF) {
            plan.mandate = null;
        }
        try {
            shelf.put(plan);
        } catch (Refusal e) {
            plan.define(before);
            plan.mandate = mandate;
            throw e;
        }
        flights.cancelWaiting(plan, plan.ledger.beyond(targets), edit.by());
    }

    /** Brings a plan up to date with its runs and the application, and launches nothing. */
    void refresh(Plan plan, Optional<String> version) {
        Round round = plan.ledger.round;
        // A version that cannot be read just now is no new one.
        boolean renewed = !round.environment().equals(deployed.environment())
                || (version.isPresent() && !version.get().equals(round.version()));
        if (renewed) {
            startOver(plan, version.orElse(null), null);
        }
        if (flights.follow(plan) || renewed) {
            shelf.changed(plan);
        }
    }

    /** Launches what a plan that goes on by itself has room for, and ends its mandate once nothing is left. */
    List<String> goOn(Plan plan) {
        Plan.Mandate mandate = plan.mandate;
        int inFlight = plan.inFlight().size();
        if (mandate == null || !plan.isGoing() || inFlight >= plan.bound()) {
            return List.of();
        }
        Progress progress = views.progress(plan);
        if (progress.due().isEmpty() && inFlight == 0) {
            plan.mandate = null;
            shelf.changed(plan);
            return List.of();
        }
        int held = plan.waitsForReviews()
                ? views.runs(plan, progress, RunChoice.UNREVIEWED).size()
                : 0;
        Map<CellKey, String> delayed = Map.copyOf(plan.delayed);
        int refused = plan.refused.size();
        List<String> launched = flights.launch(plan, progress.due(), plan.bound() - inFlight - held, mandate.user());
        if (!launched.isEmpty() || !delayed.equals(plan.delayed) || refused != plan.refused.size()) {
            shelf.changed(plan);
        }
        return launched;
    }
}
