package dev.runboard.http.api;

import dev.runboard.json.Json;
import java.nio.ByteBuffer;

/** A head in JSON and a body of bytes, as one array. */
final class Parcel {
    private Parcel() {}

    static byte[] of(Record head, byte[] body) {
        byte[] json = Json.write(head);
        return ByteBuffer.allocate(Integer.BYTES + json.length + body.length)
                .putInt(json.length)
                .put(json)
                .put(body)
                .array();
    }

    static <T> T head(byte[] parcel, Class<T> type) {
        return Json.read(parcel, Integer.BYTES, bodyStart(parcel) - Integer.BYTES, type);
    }

    static int bodyStart(byte[] parcel) {
        return Integer.BYTES + ByteBuffer.wrap(parcel).getInt();
    }
}
