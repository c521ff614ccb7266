package dev.runboard.examples.bank.scenarios;

import static dev.runboard.scenario.Expectation.matches;

import dev.runboard.examples.bank.accounts.AccountService;
import dev.runboard.examples.bank.accounts.Command.Deposit;
import dev.runboard.examples.bank.accounts.Command.IssueCard;
import dev.runboard.examples.bank.accounts.Command.Withdraw;
import dev.runboard.examples.bank.accounts.Refusal;
import dev.runboard.examples.bank.events.EventStore;
import dev.runboard.examples.bank.statements.Statements;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.Steps;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

@Component
class AccountScenarios implements ScenarioProvider {
    private final Customers customers;
    private final AccountService accounts;
    private final Statements statements;
    private final EventStore events;
    private final BankApi api;

    AccountScenarios(
            Customers customers, AccountService accounts, Statements statements, EventStore events, BankApi api) {
        this.customers = customers;
        this.accounts = accounts;
        this.statements = statements;
        this.events = events;
        this.api = api;
    }

    @Override
    public List<Scenario> scenarios() {
        return List.of(
                Scenario.of("Accounts", "Opens with a first deposit", this::opens)
                        .withDescription("Opens an account over HTTP and reads it back.")
                        .withSlice("Open account")
                        .withTags("http", "smoke"),
                Scenario.of("Accounts", "Takes deposits at the same time", this::takesDepositsAtOnce)
                        .withDescription(
                                "Four writers race for one account, and the optimistic lock loses none of them.")
                        .withSlice("Deposit money"),
                Scenario.of("Accounts", "Issues a card", this::issuesACard)
                        .withDescription("An account has no card until its owner asks for one.")
                        .withSlice("Issue card"),
                Scenario.of("Accounts", "Pays out only with the card code", this::needsTheCardCode)
                        .withDescription("The code is a secret, so it is masked wherever it would be shown.")
                        .withSlice("Withdraw cash"),
                Scenario.of("Accounts", "Records who made each change", this::recordsTheActor)
                        .withDescription("A step hook signs every step in, and each stored event names it.")
                        .withSlice("Deposit money"));
    }

    private void opens(Steps s) {
        var id = s.when("Alice opens an account with 100", t -> {
            var answer = api.post(t, "/api/accounts", Map.of("owner", "Alice", "deposit", 100));
            t.check("HTTP status", 201, answer.status());
            return customers
                    .closeAfterwards(t, accounts.find(answer.body().path("id").asText()))
                    .id();
        });
        s.then("the account is as she asked", t -> {
            var account = api.get(t, "/api/accounts/" + id.get()).body();
            t.softly().check("id", matches("[0-9a-f-]{36}"), account.path("id").asText());
            t.softly().check("owner", "Alice", account.path("owner").asText());
            t.softly().check("balance", 100, account.path("balance").asLong());
            t.softly().check("open", true, account.path("open").asBoolean());
        });
    }

    private void takesDepositsAtOnce(Steps s) {
        var alice = customers.given(s, "Alice", 0);
        s.parallel("four deposits at once", p -> {
            for (long amount : List.of(10L, 20L, 30L, 40L)) {
                p.when(
                        amount + " is deposited",
                        t -> accounts.deposit(new Deposit(alice.get().id(), amount)));
            }
        });
        s.then(
                "Alice has 100",
                t -> t.eventually(
                        "Alice's balance",
                        100,
                        () -> statements.balance(alice.get().id())));
    }

    private void issuesACard(Steps s) {
        var alice = customers.given(s, "Alice", 0);
        s.then(
                "she has no card",
                t -> t.check("has a card", false, accounts.hasCard(alice.get().id())));
        s.act(
                "she asks for one",
                t -> accounts.issueCard(new IssueCard(alice.get().id())));
        s.then(
                "she has a card",
                t -> t.check("has a card", true, accounts.hasCard(alice.get().id())));
    }

    private void needsTheCardCode(Steps s) {
        var alice = customers.given(s, "Alice", 100);
        var code = s.given(
                "she has a card",
                t -> t.secret(accounts.issueCard(new IssueCard(alice.get().id()))));
        s.then("a guessed code is refused", t -> {
            var refusal = t.checkThrows(
                    "withdrawal",
                    Refusal.class,
                    () -> accounts.withdraw(new Withdraw(alice.get().id(), 40, "1234")));
            t.check("reason", Refusal.Reason.WRONG_CARD, refusal.reason());
        });
        var after = s.when("she withdraws 40 with her code", t -> {
            t.log("Entering " + code.get() + " at the cash machine");
            return accounts.withdraw(new Withdraw(alice.get().id(), 40, code.get()));
        });
        s.then("she has 60", t -> t.check("Alice's balance", 60, after.get().balance()));
    }

    private void recordsTheActor(Steps s) {
        var alice = customers.given(s, "Alice", 100);
        s.act("she deposits 25", t -> accounts.deposit(new Deposit(alice.get().id(), 25)));
        var history = s.when("her history is read", t -> events.read(alice.get().id(), 0));
        s.then("every event names this scenario", t -> {
            t.check("events", 3, history.get().size());
            t.loop("events", history.get(), (each, stored) -> {
                String type = stored.event().getClass().getSimpleName();
                each.then(
                        type + " is signed",
                        u -> u.check("actor", "Accounts/Records who made each change", stored.actor()));
            });
        });
    }
}
