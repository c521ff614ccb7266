package dev.runboard.system.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.json.Json;
import dev.runboard.model.Changes;
import dev.runboard.model.Entity;
import dev.runboard.model.RunSummary;
import dev.runboard.system.harness.ApiClient;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.HashMap;
import java.util.Map;

/** Follows a run's stream as the page does, on a plain socket, so that it reads only when it is told to. */
final class Viewer implements AutoCloseable {
    private static final String DATA = "data: ";

    private final Socket socket = new Socket();
    private final Map<Long, Entity> entities = new HashMap<>();
    private long read;

    /** Returns once the stream is open. */
    Viewer(RunningKiosk kiosk, String run) throws IOException {
        socket.setReceiveBufferSize(16 << 10);
        socket.setSoTimeout(90_000);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), kiosk.port));
        // HTTP/1.0 has no chunks to undo.
        socket.getOutputStream()
                .write(("GET /test-runs/api/stream?run=" + run + " HTTP/1.0\r\nHost: localhost\r\n\r\n")
                        .getBytes(UTF_8));
        assertThat(socket.getInputStream().readNBytes(12)).asString(UTF_8).endsWith(" 200");
    }

    /** Reads until it has all of a run that is over, and returns the summary that came with that. */
    RunSummary readToTheEnd() throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        for (String line; (line = lines.readLine()) != null; ) {
            read += line.length();
            if (line.equals("event: changes")) {
                String data = lines.readLine();
                read += data.length();
                Changes changes = Json.read(data.substring(DATA.length()).getBytes(UTF_8), Changes.class);
                apply(changes, entities);
                if (!changes.summary().live() && !changes.more()) {
                    return changes.summary();
                }
            }
        }
        throw new EOFException("The stream ended before the run did.");
    }

    Map<Long, Entity> entities() {
        return entities;
    }

    long charactersRead() {
        return read;
    }

    /** What somebody who opens the run now is given. */
    static Map<Long, Entity> snapshot(ApiClient api, String run) {
        Map<Long, Entity> entities = new HashMap<>();
        Changes page;
        long cursor = 0;
        do {
            page = api.get("/api/runs/" + run + "/changes?after=" + cursor, Changes.class);
            apply(page, entities);
            cursor = page.cursor();
        } while (page.more());
        return entities;
    }

    private static void apply(Changes changes, Map<Long, Entity> entities) {
        if (changes.reset()) {
            entities.clear();
        }
        changes.entities().forEach(entity -> entities.put(entity.id(), entity));
        changes.removed().forEach(entities::remove);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
