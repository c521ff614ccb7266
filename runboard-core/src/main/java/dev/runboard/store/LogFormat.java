package dev.runboard.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.event.Envelope;
import dev.runboard.json.CompactLine;
import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines of a log: a header that names the format's version, then one {@link Envelope} a line. */
public final class LogFormat {
    public static final int VERSION = 1;

    static final byte[] HEADER = ("{\"format\":\"runboard\",\"version\":" + VERSION + "}\n").getBytes(UTF_8);

    private static final Pattern PUBLISHER = Pattern.compile("[\\w.:-]{1,64}");

    private static final byte[] BEFORE_SEQ = "{\"seq\":".getBytes(UTF_8);
    private static final byte[] BEFORE_PUBLISHER = ",\"publisher\":\"".getBytes(UTF_8);
    private static final byte[] BEFORE_NUMBER = "\",\"n\":".getBytes(UTF_8);
    private static final byte[] BEFORE_AT = ",\"at\":".getBytes(UTF_8);
    private static final byte[] BEFORE_EVENT = ",\"event\":".getBytes(UTF_8);
    private static final byte[] END = "}\n".getBytes(UTF_8);

    private record Header(@Nullable String format, int version) {}

    private LogFormat() {}

    /** A publisher's name is plain, since it is written without escaping. */
    public static boolean isPublisher(String name) {
        return PUBLISHER.matcher(name).matches();
    }

    /** The first line of a log. */
    public static byte[] header() {
        return HEADER.clone();
    }

    /** The version that a line names, if it is a header. */
    public static OptionalInt versionIn(byte[] bytes, int offset, int length) {
        Header header = Json.read(bytes, offset, length, Header.class);
        return "runboard".equals(header.format()) ? OptionalInt.of(header.version()) : OptionalInt.empty();
    }

    /** Reads one line, or throws {@link MalformedJsonException}. */
    static Envelope readLine(byte[] bytes, int offset, int length) {
        CompactLine line = CompactLine.read(bytes, offset, offset + length);
        return line != null ? line.envelope() : Json.read(bytes, offset, length, Envelope.class);
    }

    /** Puts the envelope around an event that is JSON already. A publisher's name needs no escaping. */
    public static void writeLine(Envelope envelope, byte[] event, LineBuffer out) {
        out.add(BEFORE_SEQ).add(envelope.seq());
        out.add(BEFORE_PUBLISHER).add(envelope.publisher().getBytes(UTF_8));
        out.add(BEFORE_NUMBER).add(envelope.n());
        out.add(BEFORE_AT).add(envelope.at());
        out.add(BEFORE_EVENT).add(event).add(END);
    }
}
