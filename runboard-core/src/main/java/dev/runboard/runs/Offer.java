package dev.runboard.runs;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.store.RunLog;

/** A masked event on its way into a log. It has its publisher's number, and no sequence number yet. */
@SuppressWarnings("ArrayRecordComponent") // handed straight to the log
record Offer(String publisher, long n, long at, RunEvent event, byte[] json) {
    RunLog.Entry numbered(long seq) {
        return new RunLog.Entry(new Envelope(seq, publisher, n, at, event), json);
    }
}
