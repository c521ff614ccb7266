package dev.runboard.http;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A viewer that keeps what it is sent first. */
final class FirstPush implements StreamSink {
    private final CompletableFuture<byte[]> first = new CompletableFuture<>();

    byte[] await() {
        return first.orTimeout(1, TimeUnit.MINUTES).join();
    }

    @Override
    public boolean ready() {
        return !first.isDone();
    }

    @Override
    public void write(byte[] bytes) {
        first.complete(bytes);
    }

    @Override
    public void close() {}
}
