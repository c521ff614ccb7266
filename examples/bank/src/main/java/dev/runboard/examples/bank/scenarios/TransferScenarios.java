package dev.runboard.examples.bank.scenarios;

import static dev.runboard.examples.bank.accounts.Receipt.Status.FLAGGED;
import static dev.runboard.examples.bank.accounts.Receipt.Status.SETTLED;
import static dev.runboard.scenario.Expectation.contains;

import dev.runboard.examples.bank.accounts.AccountService;
import dev.runboard.examples.bank.accounts.AccountState;
import dev.runboard.examples.bank.accounts.Command.CloseAccount;
import dev.runboard.examples.bank.accounts.Refusal;
import dev.runboard.examples.bank.accounts.Transfer;
import dev.runboard.examples.bank.accounts.TransferService;
import dev.runboard.examples.bank.statements.Statements;
import dev.runboard.scenario.Handle;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.Steps;
import java.time.Duration;
import java.util.List;
import org.springframework.stereotype.Component;

@Component
class TransferScenarios implements ScenarioProvider {
    private final Customers customers;
    private final AccountService accounts;
    private final TransferService transfers;
    private final Statements statements;
    private final BankApi api;

    TransferScenarios(
            Customers customers,
            AccountService accounts,
            TransferService transfers,
            Statements statements,
            BankApi api) {
        this.customers = customers;
        this.accounts = accounts;
        this.transfers = transfers;
        this.statements = statements;
        this.api = api;
    }

    @Override
    public List<Scenario> scenarios() {
        return List.of(
                Scenario.of("Transfers", "Refuses an overdraft", this::refusesAnOverdraft)
                        .withDescription("The sender must cover the amount and the fee, or nothing moves.")
                        .withSlice("Send money"),
                Scenario.of("Transfers", "Settles both sides", this::settlesBothSides)
                        .withDescription(
                                "Fails on purpose. A transfer below 50 should be free, but a planted bug in FeePolicy charges the receiver.")
                        .withSlice("Send money")
                        .withTags("planted-bug"),
                Scenario.of("Transfers", "Is idempotent", this::isIdempotent)
                        .withDescription("An order that arrives twice at once moves the money once.")
                        .withSlice("Send money"),
                Scenario.of("Transfers", "Flags a large amount", this::flagsALargeAmount)
                        .withDescription(
                                "Screening runs on the bank's own executor, and its decision still shows on the step.")
                        .withSlice("Send money"),
                Scenario.of("Transfers", "Needs an open account", this::needsAnOpenAccount)
                        .withDescription("The HTTP API refuses a transfer to a closed account, and says why.")
                        .withSlice("Send money")
                        .withTags("http"));
    }

    private void refusesAnOverdraft(Steps s) {
        var alice = customers.given(s, "Alice", 100);
        var bob = customers.given(s, "Bob", 0);
        s.act("Alice tries to send all 100", t -> {
            var refusal = t.checkThrows("transfer", Refusal.class, () -> transfers.send(rent(alice, bob, 100)));
            t.note("the bank said", refusal.getMessage());
            t.check("reason", Refusal.Reason.INSUFFICIENT_FUNDS, refusal.reason());
        });
        s.then("nothing has moved", t -> {
            t.softly().check("Alice's balance", 100, booked(alice));
            t.softly().check("Bob's balance", 0, booked(bob));
        });
    }

    private void settlesBothSides(Steps s) {
        var open = s.parallel("open accounts");
        var alice = customers.given(open, "Alice", 100);
        var bob = customers.given(open, "Bob", 0);
        var sent = s.when("Alice sends 30", t -> transfers.send(rent(alice, bob, 30)));
        s.parallel("both sides settle", p -> {
            p.then("Alice has 70", t -> {
                t.check("amount on the receipt", 30, sent.get().amount());
                t.eventually("Alice's balance", 70, () -> projected(alice));
            });
            p.then("Bob has 30", t -> {
                t.check("receipt status", SETTLED, sent.get().status());
                t.eventually("money arrived", true, () -> projected(bob) > 0);
                t.within(Duration.ofMillis(700)).eventually("Bob's balance", 30, () -> projected(bob));
            });
        });
        s.then("ledger balances", t -> t.check("money in both accounts", 100, booked(alice) + booked(bob)));
    }

    private void isIdempotent(Steps s) {
        var alice = customers.given(s, "Alice", 200);
        var bob = customers.given(s, "Bob", 0);
        var twice = s.parallel("the order arrives twice");
        var first = twice.when("Alice sends 60", t -> transfers.send(rent(alice, bob, 60)));
        var second = twice.when("her app sends it again", t -> transfers.send(rent(alice, bob, 60)));
        s.then("both get the same receipt", t -> t.check("second receipt", first.get(), second.get()));
        s.then("the money moved once", t -> {
            t.check("Alice's balance", 139, booked(alice));
            t.check("Bob's balance", 60, booked(bob));
        });
    }

    private void flagsALargeAmount(Steps s) {
        var alice = customers.given(s, "Alice", 20_000);
        var bob = customers.given(s, "Bob", 0);
        var sent = s.within(Duration.ofSeconds(20))
                .when("Alice sends 10000", t -> transfers.send(rent(alice, bob, 10_000)));
        s.then(
                "it is flagged for review",
                t -> t.check("receipt status", FLAGGED, sent.get().status()));
    }

    private void needsAnOpenAccount(Steps s) {
        var alice = customers.given(s, "Alice", 100);
        var bob = customers.given(s, "Bob", 0);
        s.setUp(
                "Bob has closed his account",
                t -> accounts.close(new CloseAccount(bob.get().id())));
        var answer = s.when("Alice sends 60", t -> api.post(t, "/api/transfers", rent(alice, bob, 60)));
        s.then("she is told why it was refused", t -> {
            t.check("HTTP status", 409, answer.get().status());
            t.check(
                    "detail",
                    contains("Bob's account is closed"),
                    answer.get().body().path("detail").asText());
        });
        s.then("she still has 100", t -> t.check("Alice's balance", 100, booked(alice)));
    }

    private static Transfer rent(Handle<AccountState> from, Handle<AccountState> to, long amount) {
        return new Transfer(from.get().id(), to.get().id(), amount, "rent");
    }

    private long booked(Handle<AccountState> account) {
        return accounts.find(account.get().id()).balance();
    }

    private long projected(Handle<AccountState> account) {
        return statements.balance(account.get().id());
    }
}
