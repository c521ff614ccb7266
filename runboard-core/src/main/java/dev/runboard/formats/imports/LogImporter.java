package dev.runboard.formats.imports;

import com.fasterxml.jackson.core.JsonToken;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.LaneLost;
import dev.runboard.event.RunEvent.LaneOpened;
import dev.runboard.event.RunEvent.LaneRevived;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunOrphaned;
import dev.runboard.event.RunEvent.RunRevived;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.RunEvent.RunSettled;
import dev.runboard.event.RunEvent.RunStarted;
import dev.runboard.event.TestEvent.Attached;
import dev.runboard.store.LogFormat;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads Runboard's own log, as a board exports it or a publisher writes it. A log that is imported alone keeps every
 * event. Beside other files it loses those that end a run, since the run goes on.
 */
final class LogImporter {
    /** A line of the log: the header, or an envelope. */
    private record Line(
            @Nullable String format,
            int version,
            long seq,
            @Nullable String publisher,
            long n,
            long at,
            @Nullable RunEvent event) {}

    /** A publisher's name in the run, and how its numbers have moved because events were left out. */
    private static final class Publisher {
        final String name;
        long lastNumber;
        long leftOut;

        Publisher(String name) {
            this.name = name;
        }
    }

    private final JsonInput json;
    private final RunDraft run;
    private final ResultFile file;
    private final boolean alone;
    private final Map<String, Publisher> publishers = new HashMap<>();
    private boolean empty = true;
    private boolean opened;
    private boolean awaitsStart;
    private boolean fromBoard;
    private boolean tellsItsOwnEnd;
    private @Nullable RunEvent ending;

    LogImporter(JsonInput json, RunDraft run, ResultFile file, boolean alone) {
        this.json = json;
        this.run = run;
        this.file = file;
        this.alone = alone;
    }

    void read() throws IOException {
        while (json.next() != null) {
            json.expect(JsonToken.START_OBJECT, "the line");
            Line line = json.as(Line.class);
            if (line.format() == null) {
                take(line);
            } else if (line.version() > LogFormat.VERSION) {
                throw Unreadable.invalid(
                        "it has format version " + line.version() + ", and this Runboard reads up to "
                                + LogFormat.VERSION,
                        "Upgrade Runboard.");
            }
        }
        if (empty) {
            throw Unreadable.truncated();
        }
        conclude();
    }

    private void take(Line line) throws IOException {
        RunEvent event = line.event();
        if (line.publisher() == null || event == null || line.n() < 1) {
            throw Unreadable.damaged("the line lacks its \"publisher\", its \"event\", or an \"n\" that counts from 1");
        }
        Publisher publisher = publisher(line.publisher());
        if (line.n() <= publisher.lastNumber) {
            if (event instanceof RunOpened && ending != null) {
                throw Unreadable.invalid("a second run begins here", "Keep each log in a file of its own.");
            }
            return;
        }
        if (ending instanceof RunSealed) {
            throw Unreadable.invalid("an event follows the run's runSealed", "Keep each log in a file of its own.");
        }
        empty = false;
        publisher.lastNumber = line.n();
        fromBoard |= line.seq() > 0;
        tellsItsOwnEnd |= event instanceof LaneOpened || event instanceof RunEvent.BuildEnded;
        if (follow(event, line.at())) {
            run.relay(publisher.name, line.n() - publisher.leftOut, line.at(), translate(event));
        } else {
            publisher.leftOut++;
            run.include(line.at());
        }
    }

    private Publisher publisher(String name) {
        Publisher known = publishers.get(name);
        if (known == null) {
            if (!LogFormat.isPublisher(name)) {
                throw Unreadable.damaged("a publisher's name is not up to 64 letters, digits and \"_.:-\"");
            }
            known = new Publisher(run.newPublisher(name));
            publishers.put(name, known);
        }
        return known;
    }

    /** Follows the run's course, and says whether the event is passed on. */
    private boolean follow(RunEvent event, long at) {
        if (event instanceof RunOpened first && !opened) {
            opened = true;
            awaitsStart = first.queued();
            run.facts.takeFrom(first);
            began(at);
            return false;
        }
        if (event instanceof RunStarted && awaitsStart) {
            awaitsStart = false;
            began(at);
        }
        boolean ends = event instanceof RunSealed || event instanceof RunSettled || event instanceof RunOrphaned;
        if (ends || event instanceof RunRevived) {
            ending = !ends ? null : ending instanceof RunOrphaned && !alone ? ending : event;
            return alone;
        }
        return true;
    }

    private void began(long at) {
        if (alone) {
            run.beganAt(at);
        }
    }

    private RunEvent translate(RunEvent event) throws IOException {
        if (event instanceof LaneLost lost) {
            return new LaneLost(publisher(lost.publisher()).name, lost.reason(), lost.errorTail());
        }
        if (event instanceof LaneRevived revived) {
            return new LaneRevived(publisher(revived.publisher()).name);
        }
        if (event instanceof Attached named) {
            Optional<ResultFile.Bytes> beside = file.attachments().apply(named.file());
            if (beside.isPresent()) {
                try (InputStream in = beside.get().open()) {
                    byte[] bytes = in.readNBytes(Limits.ATTACHMENT_BYTES + 1);
                    return run.attach(named.test(), named.step(), named.name(), named.mediaType(), named.file(), bytes);
                }
            }
        }
        return event;
    }

    /** A worker's own file needs no ending: its lane tells whether it finished, as a build's verdict does. Any other must not pass without one. */
    private void conclude() {
        if (ending == null) {
            if (fromBoard || !tellsItsOwnEnd) {
                run.orphan("The log ends before the run did.");
            }
        } else if (alone) {
            run.hasEnded();
        } else if (ending instanceof RunOrphaned orphaned) {
            run.orphan(orphaned.reason());
        }
    }
}
