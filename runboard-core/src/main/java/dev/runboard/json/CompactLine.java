package dev.runboard.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.json.CompactTokens.OtherForm;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A test's event on a line that is spelt just as Runboard writes one, as nearly all lines of a large log are. It is read
 * several times faster than by the mapper, with the same result, and its bytes can stand for the event.
 *
 * @param eventStart where the JSON of the event begins
 * @param end where the line's feed is, or the bytes end
 */
public record CompactLine(Envelope envelope, int eventStart, int end) {
    /** Below all of the parser's limits on length, so that it can read whatever was read here. */
    private static final int LONGEST = 40_000;

    private static final byte[] SEQ = "{\"seq\":".getBytes(UTF_8);
    private static final byte[] PUBLISHER = ",\"publisher\":".getBytes(UTF_8);
    private static final byte[] NUMBER = ",\"n\":".getBytes(UTF_8);
    private static final byte[] AT = ",\"at\":".getBytes(UTF_8);
    private static final byte[] EVENT = ",\"event\":".getBytes(UTF_8);
    private static final byte[] TYPE = "{\"type\":".getBytes(UTF_8);

    /** The run's own events are few, and some of their records change what they are given. */
    private static final List<JsonSubTypes.Type> TYPES = Stream.of(
                    RunEvent.class.getAnnotation(JsonSubTypes.class).value())
            .filter(type -> TestEvent.class.isAssignableFrom(type.value()))
            .toList();

    private static final byte[][] NAMES =
            TYPES.stream().map(type -> type.name().getBytes(UTF_8)).toArray(byte[][]::new);
    private static final CompactType.Fields[] FIELDS =
            TYPES.stream().map(type -> new CompactType.Fields(type.value())).toArray(CompactType.Fields[]::new);

    /** The line that starts at {@code from}, or null if it has any other form, valid or not. */
    public static @Nullable CompactLine read(byte[] bytes, int from, int to) {
        return read(bytes, from, to, "");
    }

    /** The same, where the publisher is probably that of the line before. */
    public static @Nullable CompactLine read(byte[] bytes, int from, int to, String likelyPublisher) {
        CompactTokens in = new CompactTokens(bytes, from, from + Math.min(to - from, LONGEST));
        if (!in.skip(SEQ)) {
            return null;
        }
        try {
            long seq = in.number();
            in.expect(PUBLISHER);
            String publisher = in.text(likelyPublisher);
            in.expect(NUMBER);
            long n = in.number();
            in.expect(AT);
            long at = in.number();
            in.expect(EVENT);
            int eventStart = in.position();
            in.expect(TYPE);
            RunEvent event = (RunEvent) FIELDS[in.choice(NAMES)].read(in, false);
            in.expect('}');
            int end = in.position();
            CompactTokens.require(end == to || bytes[end] == '\n');
            return new CompactLine(new Envelope(seq, publisher, n, at, event), eventStart, end);
        } catch (OtherForm forTheMapper) {
            return null;
        }
    }

    /** The JSON of its event, from the bytes that it was read from. */
    public byte[] eventJson(byte[] bytes) {
        return Arrays.copyOfRange(bytes, eventStart, end - 1);
    }
}
