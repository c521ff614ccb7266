package dev.runboard.junit.publishing;

import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.junit.launch.Launch;
import dev.runboard.junit.launch.PublisherSettings;
import dev.runboard.junit.publishing.Destination.Refused;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Empties one outbox into one destination, so that a board that hangs holds up no other. */
final class Sender {
    private static final int BATCH_BYTES = 256 * 1024;
    /** Between small batches: long enough to gather the next, too short for a viewer to notice. */
    private static final long PAUSE_MILLIS = 10;

    /** In a rush of quick tests nobody reads single results, and every request takes processor time from the tests. */
    private static final long RUSH_PAUSE_MILLIS = 80;

    private static final int RUSH = 30;

    private static final long MOST_RETRY_MILLIS = 500;

    private interface Call {
        void run() throws IOException, Refused;
    }

    final Outbox outbox;
    private final Destination destination;
    private final Consumer<String> complaints;
    private volatile @Nullable Long waitingSince;
    private volatile @Nullable IOException lastTrouble;

    /** The first event opens the run, and cannot be left out. */
    private boolean hasAppended;

    Sender(Destination destination, Outbox outbox, Consumer<String> complaints) {
        this.destination = destination;
        this.outbox = outbox;
        this.complaints = complaints;
    }

    boolean connect() {
        waitingSince = System.nanoTime();
        try {
            return destination.answers();
        } catch (Refused refusal) {
            complain(refusal);
            return false;
        } finally {
            waitingSince = null;
        }
    }

    /** Returns when the outbox is closed and all of it has arrived, or the destination has refused. */
    void deliver(Launch launch, String publisher, PublisherSettings settings) throws InterruptedException {
        LogWriter log = new LogWriter(publisher, settings, destination.secrets());
        try {
            for (List<Parcel> parcels = outbox.take(BATCH_BYTES);
                    !parcels.isEmpty();
                    parcels = outbox.take(BATCH_BYTES)) {
                for (Parcel parcel : parcels) {
                    write(parcel, launch, log);
                }
                flush(launch, log);
                outbox.gather(parcels.size() < RUSH ? PAUSE_MILLIS : RUSH_PAUSE_MILLIS, BATCH_BYTES);
            }
        } catch (Refused refusal) {
            complain(refusal);
        }
    }

    private void write(Parcel parcel, Launch launch, LogWriter log) throws Refused, InterruptedException {
        if (parcel instanceof Parcel.Event pending) {
            RunEvent event = pending.event().apply(launch);
            if (event != null) {
                log.write(event, pending.at());
            }
        } else if (parcel instanceof Parcel.Gap gap) {
            log.skip(gap.events());
        } else if (parcel instanceof Parcel.Secret secret) {
            log.registerSecret(secret.value());
        } else if (parcel instanceof Parcel.Upload upload) {
            // The run must exist before it can have a file.
            flush(launch, log);
            log.write(upload(upload, launch, log), upload.at());
        } else if (parcel instanceof Parcel.Receipt receipt) {
            flush(launch, log);
            receipt.arrived().run();
        }
        if (log.size() > 4 * BATCH_BYTES) {
            flush(launch, log);
        }
    }

    /** A file that does not get there costs only itself, and the test's log says so. */
    private RunEvent upload(Parcel.Upload upload, Launch launch, LogWriter log) throws InterruptedException {
        TestEvent.Attached attached = upload.attached();
        try (InputStream source = upload.source().open()) {
            byte[] content = log.maskFile(source.readNBytes((int) attached.size()));
            persist(() -> destination.attach(launch.runId(), attached.file(), content), 3);
            return attached.withSize(content.length);
        } catch (IOException | Refused e) {
            return new TestEvent.Logged(
                    attached.test(),
                    attached.step(),
                    "The file " + attached.name() + " was not sent: " + e.getMessage());
        }
    }

    private void flush(Launch launch, LogWriter log) throws Refused, InterruptedException {
        byte[] lines = log.take();
        if (lines.length > 0) {
            append(launch.runId(), lines);
        }
    }

    /**
     * A proxy may take less than a board does, so a batch that is too large goes in halves. One event that is too large
     * is left out: the gap keeps the run from passing, and its end still arrives.
     */
    private void append(String run, byte[] lines) throws Refused, InterruptedException {
        try {
            persist(() -> destination.append(run, lines), Long.MAX_VALUE);
            hasAppended = true;
        } catch (Refused refusal) {
            int middle = lineNearMiddle(lines);
            if (!refusal.tooLarge || (middle == 0 && !hasAppended)) {
                throw refusal;
            }
            if (middle == 0) {
                complaints.accept("An event is left out. " + refusal.getMessage());
            } else {
                append(run, Arrays.copyOfRange(lines, 0, middle));
                append(run, Arrays.copyOfRange(lines, middle, lines.length));
            }
        }
    }

    /** Where that line starts, which is 0 only if there is no other. */
    private static int lineNearMiddle(byte[] lines) {
        int start = 0;
        for (int at = 1; at < lines.length && start < lines.length / 2; at++) {
            start = lines[at - 1] == '\n' ? at : start;
        }
        return start;
    }

    /** A board that is restarting will be back, and drops what it has already. */
    private void persist(Call call, long tries) throws Refused, InterruptedException {
        waitingSince = System.nanoTime();
        try {
            for (long tried = 1; ; tried++) {
                try {
                    call.run();
                    lastTrouble = null;
                    return;
                } catch (IOException e) {
                    lastTrouble = e;
                    if (tried == tries) {
                        throw new Refused(e.toString());
                    }
                    Thread.sleep(Math.min(tried * 50, MOST_RETRY_MILLIS));
                }
            }
        } finally {
            waitingSince = null;
        }
    }

    /** Whether the destination has owed an answer for this long. */
    boolean hasWaited(Duration patience) {
        Long since = waitingSince;
        return since != null && System.nanoTime() - since >= patience.toNanos();
    }

    /** Says why the run will lack its end. */
    void explainSilence() {
        IOException trouble = lastTrouble;
        destination
                .silence()
                .ifPresent(
                        why -> complaints.accept(trouble == null ? why : why + " Last heard: " + trouble.getMessage()));
    }

    private void complain(Refused refusal) {
        complaints.accept(String.valueOf(refusal.getMessage()));
    }
}
