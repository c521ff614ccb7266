package dev.runboard.micronaut;

import dev.runboard.http.Download;
import io.micronaut.core.type.Argument;
import io.micronaut.core.type.MutableHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.body.ByteBodyFactory;
import io.micronaut.http.body.CloseableByteBody;
import io.micronaut.http.body.ResponseBodyWriter;
import io.micronaut.http.codec.CodecException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.Executor;

/** Makes a download on one of the host's threads for blocking work, while the event loop sends it. */
final class DownloadWriter implements ResponseBodyWriter<Download> {
    private final Executor blocking;

    DownloadWriter(Executor blocking) {
        this.blocking = blocking;
    }

    @Override
    public CloseableByteBody writePiece(
            ByteBodyFactory bodies,
            HttpRequest<?> request,
            HttpResponse<?> response,
            Argument<Download> type,
            MediaType mediaType,
            Download download) {
        return bodies.adapt(server -> {
            DemandOutput out = new DemandOutput(server, bodies.readBufferFactory());
            server.onSubscribe(out);
            blocking.execute(() -> out.send(download));
        });
    }

    @Override
    public void writeTo(
            Argument<Download> type, MediaType mediaType, Download download, MutableHeaders headers, OutputStream out) {
        try {
            download.writeTo(out);
        } catch (IOException e) {
            throw new CodecException("Runboard could not send a download", e);
        }
    }
}
