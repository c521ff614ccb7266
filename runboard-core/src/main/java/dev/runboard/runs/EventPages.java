package dev.runboard.runs;

import dev.runboard.event.Envelope;
import dev.runboard.wire.EventPage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** A run's log, a page at a time. */
final class EventPages {
    private EventPages() {}

    static EventPage of(Run run, long after) {
        long cursor = run.cursor();
        long from = Math.min(after, cursor);
        long last = Math.min(from + Run.PAGE, cursor);
        return new EventPage(run.read(LongStream.rangeClosed(from + 1, last).toArray()), last, last < cursor);
    }

    /** A page of the events that make a test's detail. */
    static EventPage ofTest(Run run, long test, long after) {
        long cursor = run.cursor();
        long[] later = Arrays.stream(run.historyOf(test))
                .filter(seq -> seq > after && seq <= cursor)
                .limit(Run.PAGE + 1)
                .toArray();
        return cut(run.read(later), cursor);
    }

    /** Cuts the events to a page, in a run that has this cursor. */
    static EventPage cut(List<Envelope> events, long cursor) {
        return events.size() > Run.PAGE
                ? new EventPage(
                        events.subList(0, Run.PAGE), events.get(Run.PAGE - 1).seq(), true)
                : new EventPage(events, cursor, false);
    }
}
