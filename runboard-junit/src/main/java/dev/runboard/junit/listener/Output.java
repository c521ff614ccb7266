package dev.runboard.junit.listener;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.model.OutputKind;
import java.io.ByteArrayOutputStream;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What one attempt prints. Its beginning is sent as it comes, and its end when it is over; a line stands for what lay
 * between. It sends whole lines, since half of a secret is hard to mask. It is not thread-safe.
 */
final class Output {
    static final int HEAD = 64 * 1024;
    static final int TAIL = 16 * 1024;

    private final BiConsumer<OutputKind, String> send;
    private final Map<OutputKind, ByteArrayOutputStream> unsent = new EnumMap<>(OutputKind.class);
    private @Nullable OutputKind latest;
    private long sent;
    private long cut;

    Output(BiConsumer<OutputKind, String> send) {
        this.send = send;
    }

    void write(OutputKind stream, byte[] bytes, int offset, int length) {
        if (stream != latest) {
            sendWholeLines();
            latest = stream;
        }
        ByteArrayOutputStream buffer = unsent.computeIfAbsent(stream, kind -> new ByteArrayOutputStream());
        for (int at = offset; at < offset + length; at += TAIL) {
            buffer.write(bytes, at, Math.min(TAIL, offset + length - at));
            if (buffer.size() > 2 * TAIL) {
                sendWholeLines();
            }
            if (buffer.size() > 2 * TAIL) {
                makeRoom(stream, buffer);
            }
        }
    }

    /** A line too long to hold is sent in parts; once the head is full, the oldest bytes go. */
    private void makeRoom(OutputKind stream, ByteArrayOutputStream buffer) {
        byte[] bytes = buffer.toByteArray();
        int keepFrom = breakAfter(bytes, bytes.length - TAIL);
        if (sent < HEAD) {
            send(stream, bytes, keepFrom);
        } else {
            cut += keepFrom;
        }
        keep(buffer, bytes, keepFrom);
    }

    /** The start of the next line or else word, if one is near; else of the next character. */
    private static int breakAfter(byte[] bytes, int from) {
        for (char separator : new char[] {'\n', ' '}) {
            for (int at = from; at < from + TAIL / 2; at++) {
                if (bytes[at] == separator) {
                    return at + 1;
                }
            }
        }
        int at = from;
        while (at < from + 3 && (bytes[at] & 0xC0) == 0x80) {
            at++;
        }
        return at;
    }

    void sendWholeLines() {
        ByteArrayOutputStream buffer = latest == null ? null : unsent.get(latest);
        if (latest != null && buffer != null && sent < HEAD) {
            byte[] bytes = buffer.toByteArray();
            int end = bytes.length;
            while (end > 0 && bytes[end - 1] != '\n') {
                end--;
            }
            end = beforeOpenKey(bytes, end);
            send(latest, bytes, end);
            keep(buffer, bytes, end);
        }
    }

    /** The lines of a private key can be told only by its first, so they wait for its last. */
    private static int beforeOpenKey(byte[] bytes, int end) {
        String text = new String(bytes, 0, end, ISO_8859_1);
        int begin = text.lastIndexOf("-----BEGIN ");
        return begin < 0 || text.indexOf("-----END ", begin) >= 0 ? end : text.lastIndexOf('\n', begin) + 1;
    }

    void sendAll() {
        if (cut > 0 && latest != null) {
            send.accept(latest, "… " + cut + " bytes of output are left out here.");
            cut = 0;
        }
        unsent.forEach((stream, buffer) -> send(stream, buffer.toByteArray(), buffer.size()));
        unsent.clear();
    }

    private void send(OutputKind stream, byte[] bytes, int length) {
        if (length > 0) {
            sent += length;
            String text = new String(bytes, 0, length, UTF_8);
            send.accept(
                    stream,
                    text.endsWith("\n") ? text.substring(0, text.length() - (text.endsWith("\r\n") ? 2 : 1)) : text);
        }
    }

    private static void keep(ByteArrayOutputStream buffer, byte[] bytes, int from) {
        buffer.reset();
        buffer.write(bytes, from, bytes.length - from);
    }
}
