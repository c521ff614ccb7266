package dev.runboard.trends;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** How an index file holds text: a length and then Latin-1, or a negative length and then UTF-16, which loses nothing. */
final class Fields {
    private static final int ABSENT = Integer.MIN_VALUE;

    private Fields() {}

    static void write(DataOutputStream out, @Nullable String text) throws IOException {
        if (text == null) {
            out.writeInt(ABSENT);
        } else if (isLatin1(text)) {
            out.writeInt(text.length());
            out.write(text.getBytes(ISO_8859_1));
        } else {
            out.writeInt(-text.length());
            out.writeChars(text);
        }
    }

    private static boolean isLatin1(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0xFF) {
                return false;
            }
        }
        return true;
    }

    static @Nullable String optionalText(ByteBuffer in) {
        int length = in.getInt();
        if (length == ABSENT) {
            return null;
        }
        if (length >= 0) {
            byte[] bytes = new byte[length];
            in.get(bytes);
            return new String(bytes, ISO_8859_1);
        }
        char[] chars = new char[-length];
        in.asCharBuffer().get(chars);
        in.position(in.position() + chars.length * Character.BYTES);
        return new String(chars);
    }

    static String text(ByteBuffer in) {
        return requireNonNull(optionalText(in));
    }

    /** The next so many bytes, as a buffer of their own. */
    static ByteBuffer take(ByteBuffer in, int length) {
        ByteBuffer part = in.slice(in.position(), length);
        in.position(in.position() + length);
        return part;
    }
}
