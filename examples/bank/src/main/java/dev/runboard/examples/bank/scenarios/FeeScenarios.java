package dev.runboard.examples.bank.scenarios;

import dev.runboard.examples.bank.accounts.AccountService;
import dev.runboard.examples.bank.accounts.Transfer;
import dev.runboard.examples.bank.accounts.TransferService;
import dev.runboard.scenario.Parameter;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.Steps;
import java.util.List;
import org.springframework.stereotype.Component;

/** One scenario that is three tests, and takes values from whoever starts it. */
@Component
class FeeScenarios implements ScenarioProvider {
    private static final Parameter<Integer> AMOUNT =
            Parameter.integer("amount", 60, 50, 9_000).withDescription("What Alice sends.");
    private static final Parameter<String> REFERENCE =
            Parameter.text("reference", "rent", 30, "[A-Za-z ]+").withDescription("What she says it is for.");

    private final Customers customers;
    private final AccountService accounts;
    private final TransferService transfers;

    FeeScenarios(Customers customers, AccountService accounts, TransferService transfers) {
        this.customers = customers;
        this.accounts = accounts;
        this.transfers = transfers;
    }

    @Override
    public List<Scenario> scenarios() {
        return List.of(Scenario.of("Fees", "Charges the sender", this::chargesTheSender)
                .withDescription("From 50 on, the sender pays a fee of 1, however much she sends.")
                .withParameters(AMOUNT, REFERENCE)
                .withVariant("any amount")
                .withVariant("at the threshold", AMOUNT.is(50))
                .withVariant("large", AMOUNT.is(9_000)));
    }

    private void chargesTheSender(Steps s) {
        int amount = s.parameter(AMOUNT);
        var alice = customers.given(s, "Alice", amount + 100L);
        var bob = customers.given(s, "Bob", 0);
        s.act(
                "Alice sends " + amount,
                t -> transfers.send(new Transfer(alice.get().id(), bob.get().id(), amount, t.parameter(REFERENCE))));
        s.then("she has paid 1, and Bob nothing", t -> {
            t.check("Alice's balance", 99, accounts.find(alice.get().id()).balance());
            t.check("Bob's balance", amount, accounts.find(bob.get().id()).balance());
        });
    }
}
