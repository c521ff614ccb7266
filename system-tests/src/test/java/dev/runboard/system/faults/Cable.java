package dev.runboard.system.faults;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A TCP proxy on loopback that can hold back every byte while its connections stay open, as a broken network does. */
final class Cable implements AutoCloseable {
    private final ServerSocket near = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final int farPort;
    private volatile CountDownLatch mended = new CountDownLatch(0);

    Cable(int farPort) throws IOException {
        this.farPort = farPort;
        threads.execute(this::accept);
    }

    int port() {
        return near.getLocalPort();
    }

    /** What was held back arrives when the fault ends, so a commit may happen after its sender has given up. */
    Storage.Fault hang() {
        mended = new CountDownLatch(1);
        return mended::countDown;
    }

    private void accept() {
        try {
            while (true) {
                connect(near.accept());
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private void connect(Socket client) throws IOException {
        sockets.add(client);
        try {
            Socket server = new Socket(InetAddress.getLoopbackAddress(), farPort);
            sockets.add(server);
            threads.execute(() -> carry(client, server));
            threads.execute(() -> carry(server, client));
        } catch (IOException stopped) {
            client.close();
        }
    }

    private void carry(Socket from, Socket to) {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            byte[] bytes = new byte[16 << 10];
            for (int count; (count = from.getInputStream().read(bytes)) > 0; ) {
                mended.await();
                to.getOutputStream().write(bytes, 0, count);
            }
        } catch (IOException | InterruptedException ended) {
            // Closing both ends passes that on.
        }
    }

    @Override
    public void close() throws IOException {
        near.close();
        threads.shutdownNow();
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
