package dev.runboard.formats.report;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.runboard.json.Gzip;
import dev.runboard.json.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** Writes the report's blocks in order. They are in Base64, so no text of a run can be taken for markup. */
final class Blocks {
    /** Enough to keep the packers busy, and few enough to hold little. */
    private static final int AHEAD = 8;

    private record Waiting(String id, CompletableFuture<byte[]> bytes) {}

    private final OutputStream out;
    private final Executor packers;
    private final Deque<Waiting> waiting = new ArrayDeque<>();
    private final AtomicLong unpackedBytes = new AtomicLong();

    Blocks(OutputStream out, Executor packers) {
        this.out = out;
        this.packers = packers;
    }

    /** Makes gzipped JSON of the content, which may be asked for on another thread. */
    CompletableFuture<byte[]> pack(Supplier<?> content) {
        return CompletableFuture.supplyAsync(
                () -> {
                    byte[] json = Json.write(content.get());
                    unpackedBytes.addAndGet(json.length);
                    return Gzip.pack(json);
                },
                packers);
    }

    void add(String id, CompletableFuture<byte[]> bytes) throws IOException {
        waiting.add(new Waiting(id, bytes));
        while (!waiting.isEmpty()
                && (waiting.size() > AHEAD || waiting.element().bytes().isDone())) {
            write(waiting.remove());
        }
    }

    void flush() throws IOException {
        while (!waiting.isEmpty()) {
            write(waiting.remove());
        }
    }

    /** Of all that has been packed so far. */
    long unpackedBytes() {
        return unpackedBytes.get();
    }

    /** Running out of memory on a packer's thread is the same trouble as on this one. */
    static byte[] await(CompletableFuture<byte[]> bytes) {
        try {
            return bytes.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e;
        }
    }

    private void write(Waiting block) throws IOException {
        out.write(("<script type=\"application/octet-stream\" id=\"" + block.id() + "\">").getBytes(US_ASCII));
        out.write(Base64.getEncoder().encode(await(block.bytes())));
        out.write("</script>\n".getBytes(US_ASCII));
    }
}
