package dev.runboard.examples.bank.accounts;

import dev.runboard.scenario.Progress;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.stereotype.Component;

/** Looks for transfers that need a review, on a thread of its own. */
@Component
class Screening implements AutoCloseable {
    private static final long LARGE = 10_000;

    private final ExecutorService thread =
            Executors.newSingleThreadExecutor(task -> new Thread(task, "bank-screening"));

    // Lets a scenario's step see the branch below, although another thread takes it.
    private final Executor executor = Progress.carrying(thread);

    boolean flags(long amount) {
        return CompletableFuture.supplyAsync(() -> Progress.branch("large amount", amount >= LARGE), executor)
                .join();
    }

    @Override
    public void close() {
        thread.shutdown();
    }
}
