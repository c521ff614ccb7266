package dev.runboard.micronaut;

import dev.runboard.http.EventStream;
import io.micronaut.core.type.Argument;
import io.micronaut.core.type.MutableHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.body.ByteBodyFactory;
import io.micronaut.http.body.CloseableByteBody;
import io.micronaut.http.body.ResponseBodyWriter;
import io.micronaut.http.codec.CodecException;
import java.io.OutputStream;

/** Sends a stream's bytes as they are. Micronaut's own writer for server-sent events would frame them again. */
final class StreamWriter implements ResponseBodyWriter<EventStream> {
    @Override
    public CloseableByteBody writePiece(
            ByteBodyFactory bodies,
            HttpRequest<?> request,
            HttpResponse<?> response,
            Argument<EventStream> type,
            MediaType mediaType,
            EventStream stream) {
        return bodies.adapt(subscriber -> DemandSink.open(stream, subscriber, bodies.readBufferFactory()));
    }

    @Override
    public void writeTo(
            Argument<EventStream> type,
            MediaType mediaType,
            EventStream stream,
            MutableHeaders headers,
            OutputStream out) {
        throw new CodecException(
                "Runboard's event stream needs a server that writes without blocking. Use micronaut-http-server-netty.");
    }
}
