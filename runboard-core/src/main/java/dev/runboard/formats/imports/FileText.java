package dev.runboard.formats.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/**
 * A file as text, unpacked and within the limits. It is decoded here since the JDK's XML parser, given bad bytes,
 * prints to the host's standard error.
 */
final class FileText extends Reader {
    private static final int HEAD = 2048;
    private static final Pattern DECLARED = Pattern.compile("<\\?xml[^>]*encoding\\s*=\\s*[\"']([\\w.:-]+)");

    private final ResultFile file;
    private final RunDraft run;
    private final InputStream bytes;
    private final Charset charset;
    private final String head;
    private final Reader text;
    private long sincePiece;

    private FileText(ResultFile file, RunDraft run, InputStream bytes) throws IOException {
        this.file = file;
        this.run = run;
        this.bytes = bytes;
        byte[] first = peek(bytes, HEAD);
        String raw = new String(first, StandardCharsets.ISO_8859_1);
        int mark = raw.startsWith("\u00ef\u00bb\u00bf") ? 3 : 0;
        bytes.skipNBytes(mark);
        charset = mark > 0 ? UTF_8 : charsetOf(raw);
        head = new String(first, mark, first.length - mark, charset).stripLeading();
        text = new InputStreamReader(bytes, charset.newDecoder());
    }

    static FileText open(ResultFile file, RunDraft run) throws IOException {
        InputStream bytes = unpacked(file);
        try {
            return new FileText(file, run, bytes);
        } catch (IOException e) {
            bytes.close();
            throw e;
        }
    }

    private static InputStream unpacked(ResultFile file) throws IOException {
        InputStream in = new BufferedInputStream(file.bytes().open(), HEAD);
        try {
            boolean gzipped = Arrays.equals(peek(in, 2), new byte[] {0x1f, (byte) 0x8b});
            return gzipped ? new BufferedInputStream(new GZIPInputStream(in, 1 << 13), HEAD) : in;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    private static byte[] peek(InputStream in, int length) throws IOException {
        in.mark(length);
        byte[] first = in.readNBytes(length);
        in.reset();
        return first;
    }

    private static Charset charsetOf(String raw) {
        if (raw.startsWith("\u00ff\u00fe") || raw.startsWith("\u00fe\u00ff")) {
            return StandardCharsets.UTF_16;
        }
        if (raw.startsWith("<\0") || raw.startsWith("\0<")) {
            return raw.startsWith("<") ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
        }
        Matcher declared = DECLARED.matcher(raw);
        try {
            Charset named = declared.lookingAt() ? Charset.forName(declared.group(1)) : UTF_8;
            // The declaration was readable a byte at a time, so it is wrong if it says otherwise, as .NET's often does.
            return named.name().startsWith("UTF-") || named.equals(StandardCharsets.US_ASCII) ? UTF_8 : named;
        } catch (IllegalArgumentException unknown) {
            return UTF_8;
        }
    }

    /** The beginning, from its first character that is not white space. */
    String head() {
        return head;
    }

    /** The parser has let go of all that it read so far. */
    void pieceDone() {
        sincePiece = 0;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        int read;
        try {
            read = text.read(into, offset, length);
        } catch (CharacterCodingException e) {
            throw Unreadable.invalid("it is not valid " + charset.name(), "Save it as UTF-8.")
                    .at(firstBadLine(), 0);
        } catch (EOFException e) {
            throw Unreadable.truncated();
        }
        run.countBytes(Math.max(0, read));
        hold(read);
        return read;
    }

    /** Counts what the parser holds of this piece; what it lets go of is negative. */
    void hold(int more) {
        sincePiece += more;
        if (sincePiece > Limits.PIECE_BYTES) {
            throw Unreadable.tooLarge(
                    "one test or message is larger than " + Limits.PIECE_BYTES / Limits.MEGABYTE + " MB");
        }
    }

    /** What was read since the last piece. */
    long pieceSize() {
        return sincePiece;
    }

    private long firstBadLine() throws IOException {
        try (Reader lenient = new BufferedReader(new InputStreamReader(unpacked(file), charset))) {
            long line = 1;
            for (int c = lenient.read(); c >= 0 && c != 0xFFFD; c = lenient.read()) {
                line += c == '\n' ? 1 : 0;
            }
            return line;
        }
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
