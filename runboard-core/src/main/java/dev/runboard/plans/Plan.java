package dev.runboard.plans;

import static java.util.Objects.requireNonNull;

import dev.runboard.model.PlanRef;
import dev.runboard.plans.view.AutoTopUp;
import dev.runboard.plans.view.PlanDefinition;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A plan or a ladder, with all that is known of it. The lock of {@link Plans} guards it. */
final class Plan {

    /** A definition with its defaults and its revision, and who saved it. */
    record Saved(PlanDefinition definition, @Nullable String by, long at) {}

    /** Somebody has topped it up, and it goes on by itself in their name. */
    record Mandate(@Nullable String user) {}

    final String id;
    Saved saved;
    Ledger ledger;

    @Nullable
    String pausedBecause;

    @Nullable
    Mandate mandate;

    /** Whether somebody has used a control since the application started. */
    boolean steered;

    /** Runs of earlier rounds that are still in flight. They count against the bound, and for nothing else. */
    final Set<String> leftovers = new LinkedHashSet<>();

    /** The cells whose launch was refused, and why. They wait for Top up. */
    final Map<CellKey, String> refused = new HashMap<>();

    /** The cell for which the queue had no room, and the queue's words. */
    final Map<CellKey, String> delayed = new HashMap<>();

    /** Absent until the catalog has been asked. */
    @Nullable
    Layout layout;

    Plan(String id, Saved saved, Ledger ledger) {
        this.id = id;
        this.saved = saved;
        this.ledger = ledger;
    }

    void define(Saved edit) {
        saved = edit;
        layout = null;
    }

    PlanDefinition definition() {
        return saved.definition();
    }

    String name() {
        return definition().name();
    }

    int revision() {
        return requireNonNull(definition().revision());
    }

    int bound() {
        return requireNonNull(definition().maxInFlight());
    }

    /** Whether it launches runs with nobody asking. */
    boolean isGoing() {
        return mandate != null && pausedBecause == null;
    }

    boolean waitsForReviews() {
        return definition().autoTopUp() == AutoTopUp.AS_REVIEWED;
    }

    List<String> inFlight() {
        return Stream.concat(leftovers.stream(), ledger.inFlight().stream()).toList();
    }

    /** Gives every cell another chance. */
    void forgive() {
        ledger.forgiveMisses();
        refused.clear();
        delayed.clear();
    }

    /** Nobody has asked for the new round's runs. */
    void startOver(@Nullable String version, String environment, long now) {
        mandate = null;
        leftovers.addAll(ledger.inFlight());
        ledger = new Ledger(new Round(ledger.round.number() + 1, version, environment, now), List.of());
        forgive();
    }

    PlanRef ref(CellKey cell) {
        return new PlanRef(id, name(), ledger.round.number(), cell.rung(), cell.scenario(), cell.variant());
    }
}
