package dev.runboard.micronaut;

import dev.runboard.http.EventStream;
import dev.runboard.http.StreamSink;
import io.micronaut.core.io.buffer.ReadBuffer;
import io.micronaut.core.io.buffer.ReadBufferFactory;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.reactivestreams.Subscriber;
import org.reactivestreams.Subscription;

/** Writes to an open response only as much as the server asks for, which it does while the viewer keeps reading. */
final class DemandSink implements StreamSink, Subscription {
    private static final long STALLED_NANOS = Duration.ofSeconds(3).toNanos();

    private final EventStream stream;
    private final Subscriber<? super ReadBuffer> server;
    private final ReadBufferFactory buffers;
    private final AtomicLong demand = new AtomicLong();
    private volatile boolean ended;
    private long wroteAt = System.nanoTime();

    private DemandSink(EventStream stream, Subscriber<? super ReadBuffer> server, ReadBufferFactory buffers) {
        this.stream = stream;
        this.server = server;
        this.buffers = buffers;
    }

    static void open(EventStream stream, Subscriber<? super ReadBuffer> server, ReadBufferFactory buffers) {
        DemandSink sink = new DemandSink(stream, server, buffers);
        server.onSubscribe(sink);
        stream.open(sink);
    }

    @Override
    public void request(long more) {
        if (demand.getAndUpdate(now -> now + more < 0 ? Long.MAX_VALUE : now + more) == 0) {
            stream.wake();
        }
    }

    /** The connection is gone. */
    @Override
    public void cancel() {
        ended = true;
        stream.closed();
    }

    @Override
    public boolean ready() throws IOException {
        if (ended) {
            throw new IOException("The response has ended");
        }
        return demand.get() > 0;
    }

    @Override
    public synchronized void write(byte[] bytes) throws IOException {
        if (!ready()) {
            throw new IOException("The server has not asked for more");
        }
        demand.decrementAndGet();
        wroteAt = System.nanoTime();
        server.onNext(buffers.adapt(bytes));
    }

    /** For a stalled viewer an orderly end would wait behind unread bytes, whereas an error drops the response. */
    @Override
    public synchronized void close() {
        if (ended) {
            return;
        }
        ended = true;
        if (demand.get() > 0 || System.nanoTime() - wroteAt < STALLED_NANOS) {
            server.onComplete();
        } else {
            server.onError(
                    new IOException("Runboard dropped a viewer who was not reading. The page reconnects by itself."));
        }
    }
}
