package dev.runboard.queue;

import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.model.Required;
import dev.runboard.store.Documents;
import dev.runboard.store.Store;
import dev.runboard.store.files.FileStore;
import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** The waiting runs as they are stored. It alone knows where that is. */
public final class StoredLine {
    /**
     * A run's place in line.
     *
     * @param tied whether the closing of a page cancels it
     */
    record Place(String run, long order, String environment, boolean tied, Comeback comeback) {
        Place {
            Required.field("run", run);
            Required.field("environment", environment);
            Required.field("comeback", comeback);
        }
    }

    private static final String KIND = "queue";

    private final Documents folder;

    public StoredLine(Store store) {
        this.folder = store.localDocuments(KIND);
    }

    /** Whether a run waits in an application's folder. */
    public static boolean holdsAny(Path applicationFolder) {
        return FileStore.holdsAny(applicationFolder, KIND);
    }

    /** The runs that were waiting when the application last stopped. */
    public Set<String> ids() {
        try {
            return Set.copyOf(folder.names());
        } catch (IOException e) {
            Notices.LOG.log(Level.DEBUG, "The queue's folder cannot be read", e);
            return Set.of();
        }
    }

    /** In order. A damaged file costs only its own run. */
    List<Place> load() {
        return ids().stream()
                .map(this::read)
                .sorted(Comparator.comparingLong(Place::order))
                .toList();
    }

    private Place read(String run) {
        try {
            Place place = Json.read(folder.read(run).orElse(new byte[0]), Place.class);
            if (place.run().equals(run)) {
                return place;
            }
        } catch (IOException | MalformedJsonException e) {
            Notices.LOG.log(Level.DEBUG, "The queue's file for run " + run + " cannot be read", e);
        }
        return new Place(run, 0, "", false, Comeback.never("Its place in the queue could not be read."));
    }

    /** False if the disk did not take it. */
    boolean save(Place place) {
        try {
            folder.write(place.run(), Json.write(place));
            return true;
        } catch (IOException e) {
            Notices.LOG.log(Level.DEBUG, "The place of run " + place.run() + " was not stored", e);
            return false;
        }
    }

    /** False if it may still be there. */
    boolean forget(String run) {
        try {
            folder.delete(run);
            return true;
        } catch (IOException e) {
            Notices.LOG.log(Level.DEBUG, "The place of run " + run + " was not deleted", e);
            return false;
        }
    }
}
