package dev.runboard.micronaut;

import dev.runboard.http.Download;
import io.micronaut.core.io.buffer.ReadBuffer;
import io.micronaut.core.io.buffer.ReadBufferFactory;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.reactivestreams.Subscriber;
import org.reactivestreams.Subscription;

/** A stream whose writer waits until the server asks for more, which it does while the reader keeps reading. */
final class DemandOutput extends OutputStream implements Subscription {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final Subscriber<? super ReadBuffer> server;
    private final ReadBufferFactory buffers;
    private long demand;
    private volatile boolean cancelled;

    DemandOutput(Subscriber<? super ReadBuffer> server, ReadBufferFactory buffers) {
        this.server = server;
        this.buffers = buffers;
    }

    void send(Download download) {
        boolean whole = false;
        try {
            download.writeTo(this);
            whole = true;
            server.onComplete();
        } catch (IOException | RuntimeException e) {
            if (!cancelled && !whole) {
                server.onError(e);
            }
        }
    }

    @Override
    public synchronized void request(long more) {
        demand = demand + more < 0 ? Long.MAX_VALUE : demand + more;
        notifyAll();
    }

    @Override
    public synchronized void cancel() {
        cancelled = true;
        notifyAll();
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte});
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        awaitDemand();
        server.onNext(buffers.adapt(Arrays.copyOfRange(bytes, offset, offset + length)));
    }

    private synchronized void awaitDemand() throws IOException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (demand == 0 && !cancelled) {
            long left = deadline - System.nanoTime();
            if (left <= 0) {
                throw new IOException("Runboard dropped a download that was not being read.");
            }
            try {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("The application is stopping");
            }
        }
        if (cancelled) {
            throw new IOException("The reader has left");
        }
        demand--;
    }
}
