package dev.runboard.plans;

import dev.runboard.plans.view.PlanEntry;
import java.util.Collection;

/** Says what a control did, and why it did no more. */
final class SteeringWords {

    private SteeringWords() {}

    static String of(Control control, int count, PlanEntry plan, Collection<String> delays) {
        String runs = count == 0 ? "no runs." : count == 1 ? "1 run." : count + " runs.";
        return switch (control) {
            case TOP_UP -> "Launched " + runs + outlook(plan, delays);
            case RESUME -> "Resumed, and launched " + runs + outlook(plan, delays);
            case PAUSE -> "Paused." + stillInFlight(plan);
            case HALT -> "Paused, and cancelled " + runs + stillInFlight(plan);
            case HALT_ALL -> "Paused, and cancelled " + runs;
            case START_OVER -> "Started the counts again, and cancelled " + runs;
        };
    }

    private static String stillInFlight(PlanEntry plan) {
        int inFlight = plan.counts().inFlight();
        return inFlight == 0 ? "" : " " + inFlight + " in flight will finish.";
    }

    private static String outlook(PlanEntry plan, Collection<String> delays) {
        if (!delays.isEmpty()) {
            return " " + String.join(" ", delays);
        }
        int remaining = plan.counts().remaining();
        return switch (plan.state()) {
            case COMPLETE -> " Nothing is missing.";
            case BLOCKED ->
                " What is missing cannot run. "
                        + plan.problems().stream().findFirst().orElse("");
            case IDLE -> " Top up launches what is missing.";
            case AWAITING_REVIEW -> " It goes on when a failure is reviewed.";
            case RUNNING, PAUSED ->
                " " + plan.counts().inFlight() + " in flight, of at most "
                        + plan.definition().maxInFlight() + (remaining == 0 ? "." : ", and " + remaining + " to come.");
        };
    }
}
