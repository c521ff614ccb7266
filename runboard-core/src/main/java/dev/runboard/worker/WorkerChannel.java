package dev.runboard.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Lines of JSON between a runner and one worker, over a loopback connection that tests neither read nor write. Any
 * thread may send, one may receive, and an interrupt disturbs neither.
 *
 * <p>To start a worker:
 *
 * <ol>
 *   <li>Start {@code java … -cp <class path> }{@value #MAIN_CLASS} in the module's folder, with no arguments. The class
 *       path is that of the tests, with runboard-junit and junit-platform-launcher on it. Leave standard input a pipe.
 *       Read or discard standard output and error, which carry only what tests print and why the JVM died.
 *   <li>Call {@link #toWorker}.
 *   <li>Send an {@link Order}, and receive until a {@link Reply} is not {@link Reply.Alive}. If the channel ends first,
 *       the worker has died or is dying, whatever its exit code.
 *   <li>Close the channel. The worker then ends the processes that it started, and exits within seconds, also in the
 *       middle of a test. It does the same when the runner dies.
 * </ol>
 */
public final class WorkerChannel<S, R> implements AutoCloseable {
    public static final String MAIN_CLASS = "dev.runboard.junit.host.TestHost";

    private static final int GLANCE_MILLIS = 50;
    private static final int KEY_MILLIS = 5_000;

    private final Socket socket;
    private final BufferedReader lines;
    private final Class<R> received;

    private WorkerChannel(Socket socket, Class<R> received) throws IOException {
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(0);
        this.socket = socket;
        this.lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        this.received = received;
    }

    /**
     * The runner's end. It tells the worker a port and a key on standard input, closes that, and waits for its call.
     *
     * @throws IOException if the worker ends first, or has not called in time
     */
    public static WorkerChannel<Order, Reply> toWorker(Process worker, Duration patience) throws IOException {
        String key = UUID.randomUUID().toString();
        try (ServerSocket door = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            try (OutputStream input = worker.getOutputStream()) {
                input.write((door.getInetAddress().getHostAddress() + " " + door.getLocalPort() + " " + key)
                        .getBytes(UTF_8));
            }
            door.setSoTimeout(GLANCE_MILLIS);
            long start = System.nanoTime();
            while (worker.isAlive()) {
                Socket caller = callerWith(key.getBytes(UTF_8), door);
                if (caller != null) {
                    return new WorkerChannel<>(caller, Reply.class);
                }
                if (System.nanoTime() - start > patience.toNanos()) {
                    throw new IOException("The test JVM did not start within " + patience.toSeconds() + " s.");
                }
            }
            throw new IOException("The test JVM ended as it started, with exit code " + worker.exitValue() + ".");
        }
    }

    private static @Nullable Socket callerWith(byte[] key, ServerSocket door) throws IOException {
        Socket caller;
        try {
            caller = door.accept();
        } catch (SocketTimeoutException nobodyYet) {
            return null;
        }
        try {
            caller.setSoTimeout(KEY_MILLIS);
            if (MessageDigest.isEqual(key, caller.getInputStream().readNBytes(key.length))) {
                return caller;
            }
        } catch (IOException stranger) {
            // The worker says its key at once.
        }
        caller.close();
        return null;
    }

    /** The worker's end, from what {@link #toWorker} wrote to its standard input. */
    public static WorkerChannel<Reply, Order> toRunner(InputStream input) throws IOException {
        String[] told = new String(input.readAllBytes(), UTF_8).split(" ", -1);
        if (told.length != 3 || !told[1].matches("\\d{1,5}")) {
            throw new IOException("No runner started this JVM. Use \"runboard resident\".");
        }
        Socket socket = new Socket(Proxy.NO_PROXY);
        socket.connect(new InetSocketAddress(InetAddress.getByName(told[0]), Integer.parseInt(told[1])));
        socket.getOutputStream().write(told[2].getBytes(UTF_8));
        return new WorkerChannel<>(socket, Order.class);
    }

    public synchronized void send(S message) throws IOException {
        byte[] json = Json.write(message);
        byte[] line = Arrays.copyOf(json, json.length + 1);
        line[json.length] = '\n';
        socket.getOutputStream().write(line);
    }

    /**
     * Waits for the next message. It is empty once either end has closed the channel or died.
     *
     * @throws MalformedJsonException if the other end is of another version, or died in the middle of a line
     */
    public Optional<R> receive() {
        try {
            return Optional.ofNullable(lines.readLine()).map(line -> Json.read(line.getBytes(UTF_8), received));
        } catch (IOException | MalformedJsonException ended) {
            // A process that dies in the middle of a line leaves half of it.
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException alreadyGone) {
            // There is nothing left to release.
        }
    }
}
