package dev.runboard.cli.plans;

import dev.runboard.cli.client.Answer;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.plans.view.PlanDefinition;
import dev.runboard.plans.view.PlanDetail;
import dev.runboard.plans.view.PlanEntry;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** A plan's definition, from a file. */
record PlanFile(PlanDefinition definition) {
    private static final int MOST_BYTES = 1 << 20;

    static PlanFile read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new PlanFile(Json.readExactly(in.readNBytes(MOST_BYTES), PlanDefinition.class));
        } catch (NoSuchFileException e) {
            throw new CommandFailure(
                    "There is no file " + file + ". Runboard's docs/plans.md shows what to put in one.");
        } catch (IOException e) {
            throw new CommandFailure(file + " cannot be read: " + e.getMessage());
        } catch (MalformedJsonException e) {
            throw new CommandFailure(
                    file + " is not a plan: " + e.getMessage() + ". Runboard's docs/plans.md lists the fields.");
        }
    }

    /** It replaces the plan of its name only if it says which revision, so that nobody's edit is lost unseen. */
    Answer<PlanDetail> saveTo(PlanClient plans) {
        Optional<PlanEntry> existing = plans.lookUp(definition.name());
        if (existing.isEmpty()) {
            return plans.create(Json.write(definition));
        }
        PlanEntry plan = existing.get();
        if (definition.revision() == null) {
            throw new CommandFailure("There is a plan \"" + plan.name()
                    + "\" already, and nothing was saved. To replace it, add \"revision\": " + plan.revision()
                    + " to the file.");
        }
        return plans.change(plan, Json.write(definition));
    }
}
