package dev.runboard.schedule;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Required;
import dev.runboard.store.BadDocument;
import dev.runboard.store.JsonDocuments;
import dev.runboard.store.Store;
import dev.runboard.store.StoreFault;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.ScheduledWork;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** All that schedules keep in the store: the saved ones, and each one's ticks. */
final class ScheduleStore {
    private static final int VERSION = 1;
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9_-]{1,64}");

    private record Saved(
            ScheduledWork work,
            String cron,
            String zone,
            @Nullable String environment,
            int revision,
            @Nullable String savedBy,
            @Nullable Long savedAt) {
        Saved {
            Required.field("work", work);
            Required.field("cron", cron);
            Required.field("zone", zone);
        }
    }

    private final JsonDocuments schedules;
    private final JsonDocuments ticks;
    private final Notices notices;

    ScheduleStore(Store store, Notices notices) {
        this.schedules = new JsonDocuments(store.documents("schedules"), VERSION);
        this.ticks = new JsonDocuments(store.documents("schedule-ticks"), VERSION);
        this.notices = notices;
    }

    /** A file that cannot be read is left out and left alone. */
    List<Schedule> readAll(Consumer<String> onProblem) {
        List<Schedule> all = new ArrayList<>();
        try {
            JsonDocuments saved = schedules.snapshot();
            for (String id : saved.names()) {
                read(saved, id, onProblem).ifPresent(all::add);
            }
        } catch (IOException e) {
            if (StoreFault.isWorded(e)) {
                throw unreadable(e);
            }
            onProblem.accept("The saved schedules cannot be read: " + StoreFault.explainReading(e));
        }
        return all;
    }

    private Optional<Schedule> read(JsonDocuments from, String id, Consumer<String> onProblem) {
        String trouble;
        try {
            if (!ID.matcher(id).matches() || id.startsWith(Declarations.ID_PREFIX)) {
                throw new IOException("has a name that no saved schedule can have");
            }
            return Optional.ofNullable(from.read(id, Saved.class))
                    .map(saved -> new Schedule(
                            id,
                            saved.work(),
                            Timetable.of(saved.cron(), saved.zone()),
                            saved.environment(),
                            saved.revision(),
                            saved.savedBy(),
                            saved.savedAt(),
                            null));
        } catch (IOException e) {
            trouble = e.getMessage();
        } catch (Refusal e) {
            trouble = "is damaged (" + e.getMessage() + ")";
        }
        onProblem.accept("A schedule is left out, as " + schedules.where(id) + " " + trouble
                + ". Runboard leaves it as it is: mend or delete it.");
        return Optional.empty();
    }

    void save(Schedule schedule) throws IOException {
        schedules.write(
                schedule.id(),
                new Saved(
                        schedule.work(),
                        schedule.times().cron().text,
                        schedule.times().zone().getId(),
                        schedule.environment(),
                        schedule.revision(),
                        schedule.savedBy(),
                        schedule.savedAt()));
    }

    void delete(String id) throws IOException {
        schedules.delete(id);
        ticks.delete(id);
    }

    /** A log that cannot be read is set aside, so that its schedule goes on with a new one. */
    TickLog readTicks(String id) {
        try {
            return requireNonNullElse(ticks.read(id, TickLog.class), TickLog.EMPTY);
        } catch (BadDocument e) {
            String outcome;
            try {
                outcome = "It is kept as " + ticks.setAside(id) + ".";
            } catch (IOException stuck) {
                outcome = "It cannot be moved either: " + StoreFault.explain(stuck);
            }
            notices.raise(
                    "ticks " + id,
                    "A schedule has lost its recent ticks, as " + ticks.where(id) + " " + e.getMessage() + ". "
                            + outcome);
            return TickLog.EMPTY;
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private static Refusal unreadable(IOException cause) {
        return new Refusal(
                Refusal.Kind.UNAVAILABLE, "The schedules cannot be read: " + StoreFault.explainReading(cause));
    }

    void saveTicks(String id, TickLog log) throws IOException {
        ticks.write(id, log);
    }
}
