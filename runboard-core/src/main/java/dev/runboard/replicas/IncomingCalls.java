package dev.runboard.replicas;

import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Takes the calls for this replica, as many as it has threads for, and answers them. */
final class IncomingCalls {
    /** Room for every runner's poll, twice over. */
    private static final int MOST_AT_ONCE = 96;

    private static final int LIGHT_BYTES = 1 << 20;

    private final Replicas replicas;
    private final CallTable table;
    private final Seal seal;
    private final ExecutorService threads;
    private final Set<String> serving = ConcurrentHashMap.newKeySet();
    /** A large call takes several times its size while it is opened and read, so one at a time is. */
    private final Object heavy = new Object();

    private volatile @Nullable UnaryOperator<byte[]> answerer;
    private boolean someLeft;
    private boolean someLost;

    IncomingCalls(Replicas replicas, CallTable table, Seal seal, Daemons daemons) {
        this.replicas = replicas;
        this.table = table;
        this.seal = seal;
        threads = Executors.newCachedThreadPool(daemons);
    }

    void answerWith(UnaryOperator<byte[]> answerer) {
        this.answerer = answerer;
    }

    synchronized void take() throws IOException {
        UnaryOperator<byte[]> present = answerer;
        if (present == null || threads.isShutdown()) {
            return;
        }
        int free = MOST_AT_ONCE - serving.size();
        List<CallTable.Taken> taken;
        try {
            taken = table.take(replicas.self(), free);
        } catch (IOException perhapsCommitted) {
            someLost = true;
            throw perhapsCommitted;
        }
        someLeft = taken.size() == free;
        for (CallTable.Taken call : taken) {
            serving.add(call.id());
            threads.execute(() -> serve(call, present));
        }
    }

    /** No signal comes for the calls that were left for want of a thread, or lost with a connection. */
    synchronized void tend() throws IOException {
        if (someLost) {
            table.giveUpAllBut(replicas.self(), serving);
            someLost = false;
        }
        if (someLeft) {
            take();
        }
    }

    private void serve(CallTable.Taken call, UnaryOperator<byte[]> present) {
        try {
            if (call.bytes() < LIGHT_BYTES) {
                answer(call, present);
            } else {
                synchronized (heavy) {
                    answer(call, present);
                }
            }
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            Notices.LOG.log(System.Logger.Level.WARNING, "Another replica's request could not be answered: " + e);
            lose(call);
        } finally {
            serving.remove(call.id());
        }
    }

    private void answer(CallTable.Taken call, UnaryOperator<byte[]> present) throws IOException {
        Optional<byte[]> sealed = table.request(call.id());
        if (sealed.isPresent()) {
            byte[] answer = present.apply(seal.open(call.callerKey(), "call " + call.id(), sealed.get()));
            table.answer(call.id(), seal.close(call.callerKey(), "answer " + call.id(), answer));
        }
    }

    private synchronized void lose(CallTable.Taken call) {
        serving.remove(call.id());
        someLost = true;
    }

    synchronized void stopTaking() {
        threads.shutdown();
    }

    void close() {
        stopTaking();
        Daemons.awaitEnd(threads);
    }
}
