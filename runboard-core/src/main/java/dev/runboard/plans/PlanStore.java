package dev.runboard.plans;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Required;
import dev.runboard.plans.view.PlanDefinition;
import dev.runboard.store.BadDocument;
import dev.runboard.store.JsonDocuments;
import dev.runboard.store.Store;
import dev.runboard.store.files.FileStore;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** All that plans keep in the store: a document for each, with its counts. */
public final class PlanStore {
    private static final int VERSION = 1;
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9_-]{1,64}");

    /**
     * Has a file for each plan that goes on by itself, so that a starting host can tell without reading any. It has the
     * last word, since even a full disk lets a halt delete it.
     */
    private static final String GOING = "plans-going";

    private record Stored(
            PlanDefinition definition,
            @Nullable String savedBy,
            long savedAt,
            @Nullable String pausedBecause,
            Plan.@Nullable Mandate mandate,
            Round round,
            List<Ledger.Line> cells) {
        Stored {
            Required.field("definition", definition);
            Required.field("round", round);
            cells = Required.list("cells", cells);
        }
    }

    private record Going(String plan) {}

    private final JsonDocuments plans;
    private final JsonDocuments going;

    PlanStore(Store store) {
        plans = new JsonDocuments(store.documents("plans"), VERSION);
        going = new JsonDocuments(store.documents(GOING), VERSION);
    }

    /** Whether a plan was topping itself up when the application last stopped. */
    public static boolean holdsAnyGoing(Path applicationFolder) {
        return FileStore.holdsAny(applicationFolder, GOING);
    }

    List<String> ids() throws IOException {
        return plans.names();
    }

    /** A file that cannot be read is left out and left alone. */
    Optional<Plan> read(String id, Consumer<String> onProblem) throws IOException {
        String trouble;
        try {
            if (!ID.matcher(id).matches()) {
                throw new BadDocument("has a name that no plan can have", null);
            }
            Stored stored = plans.read(id, Stored.class);
            return stored == null ? Optional.empty() : Optional.of(restore(id, stored));
        } catch (BadDocument e) {
            trouble = e.getMessage();
        } catch (Refusal e) {
            trouble = "is damaged (" + e.getMessage() + ")";
        }
        onProblem.accept("A plan is left out, as " + plans.where(id) + " " + trouble
                + ". Runboard leaves it as it is: mend or delete it.");
        return Optional.empty();
    }

    private Plan restore(String id, Stored stored) throws IOException {
        PlanDefinition definition = Definitions.complete(
                stored.definition(), requireNonNullElse(stored.definition().revision(), 1));
        Plan plan = new Plan(
                id,
                new Plan.Saved(definition, stored.savedBy(), stored.savedAt()),
                new Ledger(stored.round(), stored.cells()));
        plan.pausedBecause = stored.pausedBecause();
        plan.mandate = stored.mandate();
        if (plan.isGoing() && !isMarkedGoing(id)) {
            plan.mandate = null;
        }
        return plan;
    }

    void save(Plan plan) throws IOException {
        if (!plan.isGoing()) {
            going.delete(plan.id);
        } else if (!isMarkedGoing(plan.id)) {
            going.write(plan.id, new Going(plan.id));
        }
        plans.write(
                plan.id,
                new Stored(
                        plan.definition(),
                        plan.saved.by(),
                        plan.saved.at(),
                        plan.pausedBecause,
                        plan.mandate,
                        plan.ledger.round,
                        plan.ledger.lines()));
    }

    private boolean isMarkedGoing(String id) throws IOException {
        return going.names().contains(id);
    }

    void delete(String id) throws IOException {
        going.delete(id);
        plans.delete(id);
    }
}
