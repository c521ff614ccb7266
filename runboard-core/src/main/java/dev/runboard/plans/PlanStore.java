package dev.runboard.plans;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Required;
import dev.runboard.plans.view.PlanDefinition;
import dev.runboard.store.DataFolder;
import dev.runboard.store.JsonFolder;
import dev.runboard.trouble.Refusal;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** All that plans keep on disk: one file for each, with its counts. Only the holder of the data folder writes. */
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

    private final JsonFolder plans;
    private final JsonFolder going;

    PlanStore(DataFolder data) {
        plans = new JsonFolder(data, "plans", VERSION);
        going = new JsonFolder(data, GOING, VERSION);
    }

    /** Whether a plan was topping itself up when the application last stopped. */
    public static boolean holdsAnyGoing(Path applicationFolder) {
        String[] files = new File(applicationFolder.toFile(), GOING).list();
        return files != null && files.length > 0;
    }

    List<String> ids() throws IOException {
        return plans.names();
    }

    /** A file that cannot be read is left out and left alone. */
    Optional<Plan> read(String id, Consumer<String> onProblem) {
        String trouble;
        try {
            if (!ID.matcher(id).matches()) {
                throw new IOException("has a name that no plan can have");
            }
            return Optional.ofNullable(plans.read(id, Stored.class)).map(stored -> restore(id, stored));
        } catch (IOException e) {
            trouble = e.getMessage();
        } catch (Refusal e) {
            trouble = "is damaged (" + e.getMessage() + ")";
        }
        onProblem.accept("A plan is left out, as " + plans.file(id) + " " + trouble
                + ". Runboard leaves the file as it is: mend or delete it.");
        return Optional.empty();
    }

    private Plan restore(String id, Stored stored) {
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

    private boolean isMarkedGoing(String id) {
        return Files.exists(going.file(id));
    }

    void delete(String id) throws IOException {
        going.delete(id);
        plans.delete(id);
    }
}
