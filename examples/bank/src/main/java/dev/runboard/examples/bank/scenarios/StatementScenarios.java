package dev.runboard.examples.bank.scenarios;

import static dev.runboard.scenario.Expectation.contains;

import dev.runboard.examples.bank.accounts.AccountService;
import dev.runboard.examples.bank.accounts.AccountState;
import dev.runboard.examples.bank.accounts.Command.Deposit;
import dev.runboard.examples.bank.accounts.Receipt;
import dev.runboard.examples.bank.accounts.Transfer;
import dev.runboard.examples.bank.accounts.TransferService;
import dev.runboard.examples.bank.statements.StatementLine;
import dev.runboard.examples.bank.statements.Statements;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.Steps;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

@Component
class StatementScenarios implements ScenarioProvider {
    private final Customers customers;
    private final AccountService accounts;
    private final TransferService transfers;
    private final Statements statements;
    private final BankApi api;

    private record Payment(long amount, long balanceAfter) {}

    StatementScenarios(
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
                Scenario.of("Statements", "Lists every movement", this::listsEveryMovement)
                        .withDescription("Waits for the projection, then compares the statement row by row.")
                        .withSlice("Show statement"),
                Scenario.of("Statements", "Keeps a running balance", this::keepsARunningBalance)
                        .withDescription("The projected balance follows each deposit.")
                        .withSlice("Show balances"),
                Scenario.of("Statements", "Prints on request", this::printsOnRequest)
                        .withDescription(
                                "Passes on retry. The printer turns away the request that wakes it from standby, and serves the next.")
                        .withSlice("Print statement")
                        .withTags("http")
                        .withRetries(1));
    }

    private void listsEveryMovement(Steps s) {
        var alice = customers.given(s, "Alice", 200);
        var bob = customers.given(s, "Bob", 100);
        s.group("a month of activity", month -> {
            month.act(
                    "Alice deposits 50",
                    t -> accounts.deposit(new Deposit(alice.get().id(), 50)));
            month.group("rent and refund", rent -> {
                rent.when("Alice sends 120", t -> send(alice.get(), bob.get(), 120));
                rent.when("Bob sends 60 back", t -> send(bob.get(), alice.get(), 60));
            });
        });
        s.then("her statement lists it all", t -> {
            String id = alice.get().id();
            t.eventually("number of lines", 5, () -> statements.lines(id).size());
            var expected = List.of(
                    new StatementLine("Deposit", 200, 200),
                    new StatementLine("Deposit", 50, 250),
                    new StatementLine("To Bob", -120, 130),
                    new StatementLine("Fee", -1, 129),
                    new StatementLine("From Bob", 60, 189));
            t.checkTable("Alice's statement", expected, statements.lines(id));
        });
    }

    private void keepsARunningBalance(Steps s) {
        var alice = customers.given(s, "Alice", 0);
        var payments = List.of(new Payment(10, 10), new Payment(25, 35), new Payment(65, 100));
        s.loop("deposits", payments, (each, payment) -> {
            each.act(
                    "Alice deposits " + payment.amount(),
                    t -> accounts.deposit(new Deposit(alice.get().id(), payment.amount())));
            each.then("she has " + payment.balanceAfter(), t -> {
                String id = alice.get().id();
                t.eventually("Alice's balance", payment.balanceAfter(), () -> statements.balance(id));
            });
        });
    }

    private void printsOnRequest(Steps s) {
        var alice = customers.given(s, "Alice", 75);
        s.setUp(
                "her statement is up to date",
                t -> t.eventually(
                        "Alice's balance",
                        75,
                        () -> statements.balance(alice.get().id())));
        var printout = s.when("she asks for a printout", t -> {
            var answer = api.post(t, "/api/accounts/" + alice.get().id() + "/printouts", Map.of());
            t.note("answer", answer.body());
            t.check("HTTP status", 200, answer.status());
            return answer.body().path("text").asText();
        });
        s.then("it shows her deposit", t -> t.check("printout", contains("+75"), printout.get()));
    }

    private Receipt send(AccountState from, AccountState to, long amount) {
        return transfers.send(new Transfer(from.id(), to.id(), amount, "rent"));
    }
}
