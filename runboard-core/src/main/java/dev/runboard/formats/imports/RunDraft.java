package dev.runboard.formats.imports;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.CancelRequested;
import dev.runboard.event.RunEvent.FaultRaised;
import dev.runboard.event.RunEvent.LaneLost;
import dev.runboard.event.RunEvent.LaneOpened;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunOrphaned;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.TestEvent.Attached;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.formats.Mark;
import dev.runboard.model.Failure;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import javax.xml.stream.XMLInputFactory;
import org.jspecify.annotations.Nullable;

/** The run that the importers add to. It numbers their events, leaving the first number for the opening. */
final class RunDraft {
    private static final String PUBLISHER = "import";

    final RunFacts facts = new RunFacts();
    final Footprint footprint;

    private final long room;
    private final Consumer<Envelope> events;
    private final ResultFiles.AttachmentSink attachments;
    private final Set<String> publishers = new HashSet<>(Set.of(PUBLISHER));
    private final Set<String> files = new HashSet<>();
    private @Nullable XMLInputFactory xmlParsers;
    private Consumer<Envelope> watcher = line -> {};
    private long lastSeq = 1;
    private long lastNumber = 1;
    private long lastId;
    private int tests;
    private long bytes;
    private long start = Long.MAX_VALUE;
    private long end = Long.MIN_VALUE;
    private @Nullable Long statedStart;
    private @Nullable String orphanReason;
    private boolean ended;

    /** {@code room} is how many bytes of memory the run may take. */
    RunDraft(Consumer<Envelope> events, ResultFiles.AttachmentSink attachments, long room) {
        this.room = room;
        this.footprint = new Footprint(room);
        this.events = events;
        this.attachments = attachments;
    }

    /** Another draft, to see what a file holds without adding it to this one. */
    RunDraft trial(Consumer<Envelope> seen) {
        RunDraft trial = new RunDraft(seen, (file, content) -> {}, room);
        trial.xmlParsers = xmlParsers();
        return trial;
    }

    /** From now on, it sees each event too. */
    void watch(Consumer<Envelope> next) {
        watcher = next;
    }

    void emit(RunEvent event, long at) {
        relay(PUBLISHER, ++lastNumber, at, event);
    }

    /** Adds an event that has a publisher and a number of its own. */
    void relay(String publisher, long n, long at, RunEvent event) {
        if (event instanceof TestDeclared && ++tests > Limits.TESTS) {
            throw Unreadable.tooLarge("the run has more than " + Limits.TESTS + " tests");
        }
        if (lastSeq >= Limits.EVENTS) {
            throw Unreadable.tooLarge("the run has more than " + Limits.EVENTS + " events");
        }
        include(at);
        footprint.add(event);
        Envelope line = new Envelope(++lastSeq, publisher, n, at, event);
        watcher.accept(line);
        events.accept(line);
    }

    /** An id for a test or a fault. */
    long newId() {
        return ++lastId;
    }

    /** The name, or one like it if another file has used it. */
    String newPublisher(String wanted) {
        String name = wanted;
        for (int i = publishers.size(); !publishers.add(name); i++) {
            name = wanted.substring(0, Math.min(50, wanted.length())) + "." + i;
        }
        return name;
    }

    void fault(String name, Failure failure, long at) {
        emit(new FaultRaised(newId(), name, failure), at);
    }

    /** Takes back an entry that Runboard's export added for something other than a test. */
    void shortfall(Mark mark, String name, Failure failure, long at) {
        if (mark == Mark.FAULT) {
            fault(name, failure, at);
        } else if (mark == Mark.CANCELLED_RUN) {
            emit(new CancelRequested(failure.message()), at);
        } else {
            String lane = newPublisher("exported");
            relay(lane, 1, at, new LaneOpened(name));
            emit(new LaneLost(lane, failure.message()), at);
        }
    }

    /** Hands the bytes over, and returns the event for them. {@code file} is changed if it is taken. */
    Attached attach(long test, @Nullable Long step, String name, @Nullable String type, String file, byte[] content) {
        if (content.length > Limits.ATTACHMENT_BYTES) {
            throw Unreadable.tooLarge("the attachment \"" + name + "\" is larger than "
                    + Limits.ATTACHMENT_BYTES / Limits.MEGABYTE + " MB");
        }
        countBytes(content.length);
        String unique = file;
        while (!files.add(unique)) {
            unique = "attachment-" + newId() + file.replaceFirst("^[^.]*", "");
        }
        try {
            attachments.accept(unique, content);
        } catch (IOException e) {
            throw new Refusal(
                    Refusal.Kind.UNAVAILABLE, "The attachment \"" + name + "\" cannot be kept: " + e.getMessage());
        }
        return new Attached(test, step, name, type, content.length, unique);
    }

    void countBytes(int more) {
        bytes += more;
        if (bytes > Limits.TOTAL_BYTES) {
            throw Unreadable.tooLarge(
                    "the files are larger than " + Limits.TOTAL_BYTES / Limits.MEGABYTE + " MB in all");
        }
    }

    /** The run was under way at this time. */
    void include(long at) {
        start = Math.min(start, at);
        end = Math.max(end, at);
    }

    /** The only file says when the run began, whatever the clocks of its other publishers say. */
    void beganAt(long at) {
        statedStart = at;
    }

    /** The only file has ended the run with an event of its own. */
    void hasEnded() {
        ended = true;
    }

    void orphan(String reason) {
        orphanReason = reason;
    }

    void end(long ifTimeless) {
        if (start > end) {
            include(ifTimeless);
        }
        if (orphanReason != null) {
            emit(new RunOrphaned(orphanReason), end);
        }
        if (!ended) {
            emit(new RunSealed(), end);
        }
    }

    /** The first event, which is known only at the end. */
    Envelope opening(RunOpened opened) {
        return new Envelope(1, PUBLISHER, 1, requireNonNullElse(statedStart, start), opened);
    }

    XMLInputFactory xmlParsers() {
        if (xmlParsers == null) {
            xmlParsers = XmlInput.newParsers();
        }
        return xmlParsers;
    }
}
