package dev.runboard.formats.report;

import dev.runboard.event.Envelope;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;

/**
 * The run that a report is made of. It is masked already.
 *
 * @param cursor the sequence number of the last event to include
 * @param events reads the events with the given sequence numbers, which ascend
 * @param attachments reads an attached file, if it is there
 */
public record ReportedLog(
        String id,
        long cursor,
        Function<long[], List<Envelope>> events,
        Function<String, Optional<byte[]>> attachments) {

    /** From a whole log, whose sequence numbers count from 1. */
    public static ReportedLog of(String id, List<Envelope> log, Function<String, Optional<byte[]>> attachments) {
        return new ReportedLog(id, log.size(), seqs -> pick(log, seqs), attachments);
    }

    private static List<Envelope> pick(List<Envelope> log, long[] seqs) {
        List<Envelope> picked = new ArrayList<>(seqs.length);
        for (long seq : seqs) {
            picked.add(log.get((int) seq - 1));
        }
        return picked;
    }

    List<Envelope> page(long first, int most) {
        return events.apply(
                LongStream.range(first, Math.min(first + most, cursor + 1)).toArray());
    }
}
