package dev.runboard.junit.maven;

import dev.runboard.event.RunEvent;
import dev.runboard.junit.launch.Handover;
import dev.runboard.junit.launch.Launch;
import dev.runboard.junit.launch.PublisherSettings;
import dev.runboard.junit.publishing.Complaints;
import dev.runboard.junit.publishing.Parcel;
import dev.runboard.junit.publishing.Parcel.Weight;
import dev.runboard.junit.publishing.Publication;
import dev.runboard.model.Failure;
import dev.runboard.store.Trees;
import dev.runboard.threads.Daemons;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins each run that a test JVM hands over, keeps it live between modules, and tells it the build's verdict. */
final class Messenger {
    private static final int HEARTBEAT_SECONDS = 3;

    /** Only its owner can read it, as a note holds a token. */
    final Path folder;

    private final Complaints complaints;
    private final Map<Path, Publication> heartbeats = new HashMap<>();
    private final ScheduledExecutorService pulse =
            Executors.newSingleThreadScheduledExecutor(new Daemons("build", Messenger.class.getClassLoader()));

    Messenger(Complaints complaints) throws IOException {
        this.complaints = complaints;
        folder = Files.createTempDirectory("runboard-build");
        var unused = pulse.scheduleWithFixedDelay(this::beat, HEARTBEAT_SECONDS, HEARTBEAT_SECONDS, TimeUnit.SECONDS);
    }

    /** A board that cannot watch Maven's process would take a long compilation for the end. */
    private synchronized void beat() {
        if (pulse.isShutdown()) {
            return;
        }
        // A board that was away is tried again.
        heartbeats.values().removeIf(Publication::isOff);
        try {
            for (Path file : notesIn(folder)) {
                if (!heartbeats.containsKey(file)) {
                    Handover note = Handover.read(file);
                    heartbeats.put(file, join(note, note.boardsAlone(), new Complaints(unheard -> {})));
                }
            }
        } catch (IOException e) {
            complaints.tell(e);
        }
        Parcel beat = parcel(Weight.IDLE, new RunEvent.Heartbeat(null, null, null));
        heartbeats.values().forEach(publication -> publication.add(beat));
    }

    /** Looks for the boards afresh, and returns when they have it, or have been silent for too long. */
    synchronized void tell(boolean failed, @Nullable Failure fault) {
        pulse.shutdown();
        heartbeats.values().forEach(Publication::takeNoMore);
        List<Publication> verdicts = new ArrayList<>();
        try {
            // From here on no note can be left, so no run waits for a verdict in vain.
            Path closed = Files.move(folder, Path.of(folder + "-over"));
            for (Path file : notesIn(closed)) {
                Handover note = Handover.read(file);
                Publication verdict = join(note, note.settings(), complaints);
                verdict.add(parcel(Weight.ESSENTIAL, new RunEvent.BuildEnded(Handover.buildOf(folder), failed, fault)));
                verdicts.add(verdict);
            }
            Trees.delete(closed);
        } catch (IOException | RuntimeException e) {
            complaints.tell(e);
        }
        verdicts.forEach(Publication::close);
    }

    private static List<Path> notesIn(Path notes) throws IOException {
        try (Stream<Path> files = Files.list(notes)) {
            return files.filter(Handover::isNote).toList();
        }
    }

    private static Publication join(Handover note, PublisherSettings settings, Complaints complaints) {
        Publication publication =
                Publication.of(Launch.commanded(note.runId(), null, note.here()), settings, note.here(), complaints);
        publication.open();
        return publication;
    }

    private static Parcel parcel(Weight weight, RunEvent event) {
        return new Parcel.Event(weight, 0, System.currentTimeMillis(), Parcel.OVERHEAD, launch -> event);
    }
}
