package dev.runboard.queue;

import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.model.Required;
import dev.runboard.queue.Place.Needs;
import dev.runboard.queue.Place.Phase;
import dev.runboard.queue.Place.Terms;
import dev.runboard.store.Documents;
import dev.runboard.store.Store;
import dev.runboard.store.files.FileStore;
import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The line of an application with no other replica. It is in memory, and only a run that has to wait is written down. */
public final class OwnLine extends StoredLine {
    /** @param tied whether the closing of a page cancels it */
    private record Written(String run, long order, String environment, boolean tied, Comeback comeback) {
        Written {
            Required.field("run", run);
            Required.field("environment", environment);
            Required.field("comeback", comeback);
        }
    }

    private static final String KIND = "queue";

    private final Documents folder;
    private final String environment;
    private final Map<String, Comeback> comebacks = new HashMap<>();

    /** The runs that have a file, and whether it says that they are tied. */
    private final Map<String, Boolean> written = new HashMap<>();

    private volatile List<Place> latest;

    /** What it finds has no holder. A damaged file costs only its own run. */
    public OwnLine(Store store, String environment) {
        this.folder = store.localDocuments(KIND);
        this.environment = environment;
        latest = names().stream()
                .map(this::read)
                .sorted(Comparator.comparingLong(Written::order))
                .map(this::restore)
                .toList();
    }

    /** Whether a run waits in an application's folder. */
    public static boolean holdsAny(Path applicationFolder) {
        return FileStore.holdsAny(applicationFolder, KIND);
    }

    private List<String> names() {
        try {
            return folder.names();
        } catch (IOException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "The queue's folder cannot be read", e);
            return List.of();
        }
    }

    private Written read(String run) {
        try {
            Written found = Json.read(folder.read(run).orElse(new byte[0]), Written.class);
            if (found.run().equals(run)) {
                return found;
            }
        } catch (IOException | MalformedJsonException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "The queue's file for run " + run + " cannot be read", e);
        }
        return new Written(run, 0, "", false, unreadable());
    }

    private Place restore(Written found) {
        Comeback comeback = found.comeback();
        if (comeback.request() != null && !found.environment().equals(environment)) {
            comeback = Comeback.never("It was queued for the environment \"" + found.environment()
                    + "\", and the application now runs as \"" + environment + "\".");
        }
        comebacks.put(found.run(), comeback);
        written.put(found.run(), found.tied());
        Terms terms = Terms.of(comeback, false, found.tied());
        return new Place(found.run(), found.order(), terms, Phase.WAITING, Needs.UNPREPARED, null, null, null);
    }

    @Override
    public synchronized Set<String> ids() {
        return Set.copyOf(written.keySet());
    }

    @Override
    boolean shared() {
        return false;
    }

    @Override
    List<Place> latest() {
        return latest;
    }

    @Override
    synchronized Comeback comebackOf(String run) {
        return comebacks.getOrDefault(run, unreadable());
    }

    @Override
    synchronized <T> T edit(Function<Line, T> change) {
        Line line = new Line(latest);
        T result = change.apply(line);
        comebacks.putAll(line.added());
        Set<String> waiting = new HashSet<>();
        for (Place place : line.places()) {
            if (place.waiting()) {
                waiting.add(place.run());
                line.put(place.phase() == Phase.WAITING ? write(place) : place);
            }
        }
        comebacks.keySet().retainAll(waiting);
        written.keySet().removeIf(run -> !waiting.contains(run) && delete(run));
        latest = line.places();
        return result;
    }

    private Place write(Place place) {
        boolean tied = place.terms().tied();
        Boolean before = written.get(place.run());
        if (before != null && before == tied) {
            return place;
        }
        written.put(place.run(), tied);
        try {
            Written file = new Written(place.run(), place.order(), environment, tied, comebackOf(place.run()));
            folder.write(place.run(), Json.write(file));
        } catch (IOException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "The place of run " + place.run() + " was not stored", e);
            if (before == null) {
                return place.on(place.terms().hinderedBy("Its place in the queue could not be stored."));
            }
        }
        return place;
    }

    /** False if it may still be there. That does no harm, as a run whose log shows a start never starts again. */
    private boolean delete(String run) {
        try {
            folder.delete(run);
            return true;
        } catch (IOException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "The place of run " + run + " was not deleted", e);
            return false;
        }
    }
}
