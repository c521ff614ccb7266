package dev.runboard.plans;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.plans.view.PlanDetail;

/** An edit was based on a revision that somebody has replaced, and changed nothing. */
public final class StaleEdit extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient PlanDetail current;

    StaleEdit(PlanDetail current) {
        super(
                requireNonNullElse(current.plan().savedBy(), "Somebody")
                        + " changed this plan meanwhile, and it is now at revision "
                        + current.plan().revision()
                        + ". Nothing was changed: look at theirs, and try again.",
                null,
                false,
                false);
        this.current = current;
    }

    public PlanDetail current() {
        return current;
    }
}
