package dev.runboard.examples.bank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BankApiTest {
    private static RunningBank bank;

    @BeforeAll
    static void start(@TempDir Path home) {
        bank = new RunningBank(home);
    }

    @AfterAll
    static void stop() {
        bank.close();
    }

    @Test
    void oppositeTransfersAtOnceLoseNoMoney() {
        String alice = open("Alice", 1000);
        String bob = open("Bob", 1000);
        ExecutorService customers = Executors.newFixedThreadPool(8);
        try {
            var receipts = IntStream.range(0, 8)
                    .mapToObj(i -> Map.of(
                            "from",
                            i % 2 == 0 ? alice : bob,
                            "to",
                            i % 2 == 0 ? bob : alice,
                            "amount",
                            50,
                            "reference",
                            "order " + i))
                    .map(order -> CompletableFuture.supplyAsync(() -> bank.post("/api/transfers", order), customers))
                    .toList();
            assertThat(receipts)
                    .extracting(receipt -> receipt.join().path("status").asText())
                    .containsOnly("SETTLED");
        } finally {
            customers.shutdown();
        }

        assertThat(List.of(alice, bob))
                .extracting(
                        id -> bank.get("/api/accounts/" + id).path("balance").asLong())
                .containsOnly(996L);
        await().until(() -> bank.get("/api/accounts/" + bob + "/statement").size() == 13);
    }

    @Test
    void badInputIsRefusedWithAReason() {
        String alice = open("Alice", 10);

        assertThat(bank.post("/api/accounts", Map.of()).path("detail").asText()).contains("owner");
        assertThat(bank.post("/api/accounts/" + alice + "/deposits", Map.of("amount", 1.5))
                        .path("status")
                        .asInt())
                .isEqualTo(400);
        assertThat(bank.get("/api/accounts/nobody").path("status").asInt()).isEqualTo(404);
        assertThat(bank.post("/api/transfers", Map.of("from", alice, "to", alice, "amount", 1, "reference", "r"))
                        .path("detail")
                        .asText())
                .contains("two different accounts");
    }

    private static String open(String owner, long deposit) {
        return bank.post("/api/accounts", Map.of("owner", owner, "deposit", deposit))
                .path("id")
                .asText();
    }
}
