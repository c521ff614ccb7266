package dev.runboard.cli.plans;

import dev.runboard.cli.client.Answer;
import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.plans.Control;
import dev.runboard.plans.view.PlanDetail;
import dev.runboard.plans.view.PlanEntry;
import dev.runboard.plans.view.PlanListing;
import dev.runboard.plans.view.PlanSteered;
import java.util.Optional;

/** A board's routes of plans. */
record PlanClient(BoardClient board) {
    private static final ApiPath ALL = new ApiPath("plans");

    Answer<PlanListing> listing() {
        return board.get(ALL, PlanListing.class);
    }

    Optional<PlanEntry> lookUp(String nameOrId) {
        return listing().value().plans().stream()
                .filter(plan -> plan.id().equals(nameOrId) || plan.name().equalsIgnoreCase(nameOrId.strip()))
                .findFirst();
    }

    PlanEntry find(String nameOrId) {
        return lookUp(nameOrId)
                .orElseThrow(() ->
                        new CommandFailure("There is no plan \"" + nameOrId + "\". \"runboard plans\" lists them."));
    }

    Answer<PlanDetail> detail(PlanEntry plan) {
        return board.get(pathOf(plan, ""), PlanDetail.class);
    }

    Answer<PlanDetail> create(byte[] definition) {
        return board.post(ALL, definition, PlanDetail.class);
    }

    Answer<PlanDetail> change(PlanEntry plan, byte[] definition) {
        return board.put(pathOf(plan, ""), definition, PlanDetail.class);
    }

    Answer<PlanSteered> steer(PlanEntry plan, Control control) {
        return board.post(pathOf(plan, "/" + control.word()), new byte[0], PlanSteered.class);
    }

    void delete(PlanEntry plan) {
        board.delete(pathOf(plan, "").with("revision", plan.revision()));
    }

    private static ApiPath pathOf(PlanEntry plan, String below) {
        return new ApiPath("plans/" + plan.id() + below);
    }
}
