package dev.runboard.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.json.Json;
import dev.runboard.reducer.RunReducer;
import java.io.IOException;
import java.io.InputStream;

/** Text as the bytes that a store takes, and back. */
final class Bytes {
    private Bytes() {}

    static byte[] of(String text) {
        return text.getBytes(UTF_8);
    }

    static String text(byte[] bytes) {
        return new String(bytes, UTF_8);
    }

    static LineBuffer lines(String text) {
        return new LineBuffer(16).add(of(text));
    }

    /** Returns the log's new end. */
    static long append(RunStore runs, String id, long end, String text) throws IOException {
        LogBytes log = runs.log(id);
        try {
            log.append(end, lines(text));
            return end + of(text).length;
        } finally {
            log.release();
        }
    }

    static String log(RunStore runs, String id, long from) throws IOException {
        try (InputStream in = runs.log(id).from(from)) {
            return text(in.readAllBytes());
        }
    }

    static RunLog.Entry entry(long seq, RunEvent event) {
        return new RunLog.Entry(new Envelope(seq, "p", seq, 1000 + seq, event), Json.write(event));
    }

    static RunLog.Entry beat(long seq) {
        return entry(seq, new RunEvent.Heartbeat(null, null, null));
    }

    /** That of a run which is over. */
    static byte[] summary(String id) {
        RunReducer reducer = RunReducer.outline(id);
        reducer.apply(entry(1, Json.read(of("{\"type\":\"runOpened\",\"suite\":\"shop\"}"), RunEvent.class))
                .envelope());
        reducer.apply(entry(2, new RunEvent.RunOrphaned("It fell silent.")).envelope());
        return Json.write(reducer.summary());
    }
}
