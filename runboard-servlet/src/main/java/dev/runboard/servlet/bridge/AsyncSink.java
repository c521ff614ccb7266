package dev.runboard.servlet.bridge;

import dev.runboard.http.EventStream;
import dev.runboard.http.StreamSink;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds a response open without a thread, and writes to it without blocking.
 *
 * <p>A container hands an ended response to its next request, which may be the host's. So the container's callbacks
 * wait for a write that is under way, and after a failed write only the container's own thread ends the response.
 */
final class AsyncSink implements StreamSink, WriteListener, AsyncListener {
    /** Longer than any stream lives. It ends one whose failure the container never reports. */
    private static final Duration LAST_RESORT = Duration.ofMinutes(15);

    private final EventStream stream;
    private final AsyncContext context;
    private final ServletOutputStream out;
    private final BooleanSupplier containerStopping;
    private final AtomicBoolean started = new AtomicBoolean();
    private final ReentrantLock lock = new ReentrantLock();
    private volatile boolean unusable;
    private boolean unflushed;

    private AsyncSink(EventStream stream, AsyncContext context) throws IOException {
        this.stream = stream;
        this.context = context;
        this.out = context.getResponse().getOutputStream();
        this.containerStopping = JettyShutdown.watch(context.getRequest());
    }

    static void open(EventStream stream, HttpServletRequest request) throws IOException {
        // With no arguments it gives the container's own response, past any wrapper that would buffer.
        AsyncContext context = request.startAsync();
        context.setTimeout(LAST_RESORT.toMillis());
        AsyncSink sink = new AsyncSink(stream, context);
        context.addListener(sink);
        sink.out.setWriteListener(sink);
    }

    /** The first call comes once the host's filters have returned, so they are done with the headers. */
    @Override
    public void onWritePossible() {
        if (started.compareAndSet(false, true)) {
            stream.open(this);
        } else {
            stream.wake();
        }
    }

    @Override
    public boolean ready() throws IOException {
        if (containerStopping.getAsBoolean()) {
            throw new IOException("The container is stopping");
        }
        return send(null);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        send(bytes);
    }

    /** Writes the bytes, flushes as soon as the container allows it, and says whether all has left. */
    private boolean send(byte @Nullable [] bytes) throws IOException {
        lock.lock();
        try {
            if (unusable) {
                throw new IOException("The response has ended");
            }
            if (bytes != null) {
                out.write(bytes);
                unflushed = true;
            }
            if (unflushed && out.isReady()) {
                unflushed = false;
                out.flush();
            }
            return !unflushed && out.isReady();
        } catch (IOException e) {
            unusable = true;
            throw e;
        } finally {
            lock.unlock();
        }
    }

    @Override
    public void close() {
        lock.lock();
        try {
            if (!unusable) {
                unusable = true;
                complete();
            }
        } finally {
            lock.unlock();
        }
    }

    private void complete() {
        try {
            context.complete();
        } catch (IllegalStateException expected) {
            // It has been ended already.
        }
    }

    /** The wait is bounded because the container holds locks of its own here, which a write may want. */
    private void letGo() {
        unusable = true;
        try {
            if (lock.tryLock(5, TimeUnit.SECONDS)) {
                lock.unlock();
                stream.closed();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Completing here keeps the container from passing a viewer's departure to the host's error page. */
    @Override
    public void onError(Throwable cause) {
        letGo();
        complete();
    }

    @Override
    public void onError(AsyncEvent event) {
        onError(event.getThrowable());
    }

    @Override
    public void onTimeout(AsyncEvent event) {
        onError(event);
    }

    @Override
    public void onComplete(AsyncEvent event) {
        letGo();
    }

    @Override
    public void onStartAsync(AsyncEvent event) {}
}
