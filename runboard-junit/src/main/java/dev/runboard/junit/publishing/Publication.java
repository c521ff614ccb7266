package dev.runboard.junit.publishing;

import dev.runboard.checkout.CodeReading;
import dev.runboard.junit.launch.Launch;
import dev.runboard.junit.launch.PublisherSettings;
import dev.runboard.junit.launch.RunIds;
import dev.runboard.junit.launch.Surroundings;
import dev.runboard.masking.Masking;
import dev.runboard.threads.Daemons;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * All that one JVM sends of one run. It gathers parcels from the first moment, while another thread looks for boards;
 * if there is nowhere to send them it goes off, for good. Only {@link #close} and {@link #awaitArrival} wait for a board, and nothing throws.
 */
public final class Publication {
    private static final long MOST_BYTES = 96L << 20;
    private static final long CAPACITY =
            Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / 6);
    /** Surefire kills a fork whose exit takes 30 s. */
    private static final Duration LONGEST_EXIT = Duration.ofSeconds(20);

    /** The home folder may be on a network drive that hangs. */
    private static final Duration LONGEST_SEARCH = Duration.ofSeconds(5);

    /** How long the first event waits for git, while the tests go on. */
    private static final Duration LONGEST_GIT = Duration.ofSeconds(2);

    /** Once the tests are over, git has only what is left of this. */
    private static final Duration BRIEF_GIT = Duration.ofMillis(150);

    private final PublisherSettings settings;
    private final Surroundings here;
    private final Complaints complaints;
    private final String publisher = RunIds.unique("jvm");
    private final Daemons threads = new Daemons("publisher", Publication.class.getClassLoader());
    private final Map<Sender, SenderThread> senders = new ConcurrentHashMap<>();
    private final Object launchLock = new Object();
    private @Nullable Launch launch;
    /** Holds everything until the destinations are known. */
    private @Nullable Outbox undecided = new Outbox(CAPACITY);

    private long added;
    private volatile boolean connected;
    private volatile boolean off;
    private volatile boolean ending;

    public Publication(PublisherSettings settings, Surroundings here, Complaints complaints) {
        this.settings = settings;
        this.here = here;
        this.complaints = complaints;
    }

    /** One that has no need to work out which run it belongs to. */
    public static Publication of(Launch launch, PublisherSettings settings, Surroundings here, Complaints complaints) {
        Publication publication = new Publication(settings, here, complaints);
        synchronized (publication.launchLock) {
            publication.launch = launch;
        }
        return publication;
    }

    /** Instead of {@link #open}: it does all the work of publishing, and sends nothing. */
    public void rehearse() {
        start(List.of(new Rehearsal(settings.url())));
    }

    /** Starts looking for boards. */
    public void open() {
        threads.newThread(this::search).start();
    }

    /** There is nowhere to send to, and never will be. */
    public boolean isOff() {
        return off;
    }

    /** Waits this long at most for it to go off, and tells whether it has. */
    @SuppressWarnings("WaitNotInLoop") // waking early only makes one tick short
    public synchronized boolean awaitOff(long millis) {
        try {
            if (!off) {
                wait(millis);
            }
        } catch (InterruptedException byATest) {
            // Some tests interrupt every thread.
        }
        return off;
    }

    /** Some destination has answered, so Jackson is needed anyway. */
    public boolean isConnected() {
        return connected;
    }

    public Masking masking() {
        return new Masking(settings.maskedKeys(), settings.maskedValues());
    }

    /** This JVM's name in the run. */
    public String publisher() {
        return publisher;
    }

    /** How many parcels it has been given. */
    public synchronized long countAdded() {
        return added;
    }

    public synchronized void add(Parcel parcel) {
        added++;
        if (undecided != null) {
            undecided.add(parcel);
        }
        for (Sender sender : senders.keySet()) {
            sender.outbox.add(parcel);
        }
    }

    /** Sends what was added at once, and waits until a destination has it, it is off, or its patience has run out. */
    public void awaitArrival() {
        CountDownLatch arrived = new CountDownLatch(1);
        add(new Parcel.Receipt(arrived::countDown));
        senders.keySet().forEach(sender -> sender.outbox.hurry());
        long start = System.nanoTime();
        boolean interrupted = false;
        while (arrived.getCount() > 0
                && !off
                && System.nanoTime() - start < settings.patience().toNanos()) {
            try {
                var unused = arrived.await(20, TimeUnit.MILLISECONDS);
            } catch (InterruptedException leftByATest) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void search() {
        try {
            start(Destinations.of(settings, here, publisher));
        } catch (Throwable unexpected) {
            abandon(unexpected);
        }
    }

    private synchronized void start(List<Destination> destinations) {
        for (Destination destination : destinations) {
            if (undecided != null) {
                Sender sender = new Sender(destination, undecided.copy(), complaints::tell);
                SenderThread thread = new SenderThread(() -> serve(sender));
                senders.put(sender, thread);
                thread.start();
            }
        }
        undecided = null;
        goOffIfAlone();
    }

    private void goOffIfAlone() {
        if (senders.isEmpty()) {
            off = true;
            notifyAll();
        }
    }

    private void serve(Sender sender) {
        try {
            if (sender.connect()) {
                connected = true;
                sender.deliver(launch(), publisher, settings);
            }
        } catch (InterruptedException givenUp) {
            // Whoever gave up on it has said why.
        } catch (Throwable unexpected) {
            complaints.tell(unexpected);
        } finally {
            retire(sender);
        }
    }

    private Launch launch() {
        synchronized (launchLock) {
            if (launch == null) {
                long began = System.nanoTime();
                CodeReading code = CodeReading.begin(here.folder(), LONGEST_GIT);
                launch = Launch.of(
                        settings,
                        here,
                        () -> code.await(() -> ending && System.nanoTime() - began > BRIEF_GIT.toNanos()));
            }
            return launch;
        }
    }

    private synchronized void retire(Sender sender) {
        sender.outbox.discard();
        senders.remove(sender);
        goOffIfAlone();
    }

    /** Stops for good because of a fault of its own. The board then shows a lost lane, and no pass. */
    public synchronized void abandon(Throwable cause) {
        complaints.tell(cause);
        undecided = null;
        senders.forEach(this::stop);
        goOffIfAlone();
    }

    private void stop(Sender sender, SenderThread thread) {
        thread.giveUp();
        retire(sender);
    }

    /** What is added from now on is ignored. */
    public synchronized void takeNoMore() {
        ending = true;
        if (undecided != null) {
            undecided.close();
        }
        senders.keySet().forEach(sender -> sender.outbox.close());
    }

    /** Waits for what was added to arrive, for as long as its destinations keep answering. */
    public synchronized void close() {
        takeNoMore();
        long start = System.nanoTime();
        long longest = Math.max(LONGEST_EXIT.toNanos(), settings.patience().toNanos());
        boolean interrupted = false;
        while (!off) {
            boolean searching = senders.isEmpty();
            boolean late = System.nanoTime() - start > (searching ? LONGEST_SEARCH.toNanos() : longest);
            Map.copyOf(senders).forEach((sender, thread) -> {
                if (late || sender.hasWaited(settings.patience())) {
                    sender.explainSilence();
                    stop(sender, thread);
                }
            });
            if (late || off) {
                break;
            }
            try {
                wait(20);
            } catch (InterruptedException leftByATest) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
