package dev.runboard.servlet;

import dev.runboard.http.EventStream;
import dev.runboard.http.StreamSink;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;

/** Holds a response open without a thread, and writes to it without blocking. */
final class AsyncSink implements StreamSink, WriteListener, AsyncListener {
    private final EventStream stream;
    private final AsyncContext context;
    private final ServletOutputStream out;
    private final AtomicBoolean started = new AtomicBoolean();
    private final AtomicBoolean ended = new AtomicBoolean();
    private boolean unflushed;

    private AsyncSink(EventStream stream, AsyncContext context) throws IOException {
        this.stream = stream;
        this.context = context;
        this.out = context.getResponse().getOutputStream();
    }

    static void open(EventStream stream, HttpServletRequest request) throws IOException {
        // With no arguments it gives the container's own response, past any wrapper that would buffer.
        AsyncContext context = request.startAsync();
        context.setTimeout(0);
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
        // The container reuses the response of an ended request.
        if (ended.get()) {
            throw new IOException("The response has ended");
        }
        if (unflushed && out.isReady()) {
            unflushed = false;
            out.flush();
        }
        return !unflushed && out.isReady();
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        if (!ended.get()) {
            out.write(bytes);
            unflushed = true;
            ready();
        }
    }

    @Override
    public void close() {
        if (ended.compareAndSet(false, true)) {
            try {
                context.complete();
            } catch (IllegalStateException expected) {
                // The container has ended it first.
            }
        }
    }

    @Override
    public void onError(Throwable cause) {
        close();
        stream.closed();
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
        ended.set(true);
        stream.closed();
    }

    @Override
    public void onStartAsync(AsyncEvent event) {}
}
