package dev.runboard.http.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.http.Response;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class TurnstileTest {
    @Test
    void aHundredStuckRequestsTurnTheNextAwayUntilTheyEnd() throws Exception {
        Turnstile turnstile = new Turnstile();
        CountDownLatch inside = new CountDownLatch(100);
        Semaphore store = new Semaphore(0);
        ExecutorService threads = Executors.newCachedThreadPool();
        List<Future<Response>> stuck = new ArrayList<>();
        try {
            for (int i = 0; i < 100; i++) {
                stuck.add(threads.submit(() -> turnstile.pass(() -> {
                    inside.countDown();
                    store.acquireUninterruptibly();
                    throw new IOException("The store gave up.");
                })));
            }
            assertThat(inside.await(1, TimeUnit.MINUTES)).isTrue();

            assertThatThrownBy(() -> turnstile.pass(() -> Response.empty(204)))
                    .hasMessageContaining("100 requests")
                    .extracting("status")
                    .isEqualTo(429);
        } finally {
            store.release(100);
            threads.shutdown();
        }

        stuck.forEach(request -> assertThatThrownBy(request::get).hasCauseInstanceOf(IOException.class));
        assertThat(turnstile.pass(() -> Response.empty(204)).status()).isEqualTo(204);
    }
}
