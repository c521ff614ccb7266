package dev.runboard.micronaut;

import dev.runboard.trouble.Refusal;
import io.micronaut.http.body.ByteBody;
import io.micronaut.http.exceptions.BufferLengthExceededException;
import io.micronaut.http.exceptions.ContentLengthExceededException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** The raw bytes of a request. Where one of the server's own limits cuts them off, it says which. */
final class RequestBody extends FilterInputStream {
    private RequestBody(InputStream bytes) {
        super(bytes);
    }

    /** A body that is announced as too large stays untouched: only then does Micronaut drain it for the sender. */
    static RequestBody open(ByteBody body, long maxRequestSize) {
        if (body.expectedLength().orElse(0) > maxRequestSize) {
            throw tooLarge("max-request-size");
        }
        return new RequestBody(body.toInputStream());
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return readNBytes(one, 0, 1) == 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        try {
            return super.read(into, offset, length);
        } catch (IOException e) {
            if (e.getCause() instanceof BufferLengthExceededException) {
                throw tooLarge("max-request-buffer-size");
            }
            if (e.getCause() instanceof ContentLengthExceededException) {
                throw tooLarge("max-request-size");
            }
            throw e;
        }
    }

    private static Refusal tooLarge(String setting) {
        return new Refusal(
                Refusal.Kind.TOO_LARGE,
                "The body is larger than the application's micronaut.server." + setting
                        + ". Send it in smaller parts, or raise that setting.");
    }
}
