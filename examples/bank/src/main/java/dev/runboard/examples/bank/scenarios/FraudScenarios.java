package dev.runboard.examples.bank.scenarios;

import dev.runboard.examples.bank.accounts.AccountService;
import dev.runboard.examples.bank.accounts.Command.FreezeAccount;
import dev.runboard.examples.bank.accounts.Command.IssueCard;
import dev.runboard.examples.bank.accounts.Command.Withdraw;
import dev.runboard.examples.bank.accounts.Refusal;
import dev.runboard.examples.bank.accounts.Transfer;
import dev.runboard.examples.bank.accounts.TransferService;
import dev.runboard.examples.bank.cards.CardNetwork;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.Steps;
import java.util.List;
import org.springframework.stereotype.Component;

@Component
class FraudScenarios implements ScenarioProvider {
    private final Customers customers;
    private final AccountService accounts;
    private final TransferService transfers;
    private final CardNetwork network;

    FraudScenarios(Customers customers, AccountService accounts, TransferService transfers, CardNetwork network) {
        this.customers = customers;
        this.accounts = accounts;
        this.transfers = transfers;
        this.network = network;
    }

    @Override
    public List<Scenario> scenarios() {
        return List.of(
                Scenario.of("Fraud", "Blocks a card reported stolen", this::blocksAStolenCard)
                        .withDescription("The card network's notice makes the card's code useless.")
                        .withSlice("Block a stolen card"),
                Scenario.of("Fraud", "Freezes an account", this::freezes)
                        .withDescription("No money leaves a frozen account.")
                        .withSlice("Freeze account"),
                Scenario.of("Fraud", "Blocks a frozen account's card", this::blocksAFrozenCard)
                        .withDescription("Nobody asks for it: a listener does it once the freeze is stored.")
                        .withSlice("Block a frozen account's card"));
    }

    private void blocksAStolenCard(Steps s) {
        var alice = customers.given(s, "Alice", 100);
        var code = s.given(
                "she has a card",
                t -> t.secret(accounts.issueCard(new IssueCard(alice.get().id()))));
        s.act(
                "the network reports it stolen",
                t -> network.receive(new CardNetwork.Notice(alice.get().id(), "43")));
        s.then("its code is refused", t -> {
            var withdrawal = new Withdraw(alice.get().id(), 40, code.get());
            var refusal = t.checkThrows("withdrawal", Refusal.class, () -> accounts.withdraw(withdrawal));
            t.check("reason", Refusal.Reason.WRONG_CARD, refusal.reason());
        });
    }

    private void freezes(Steps s) {
        var alice = customers.given(s, "Alice", 100);
        var bob = customers.given(s, "Bob", 0);
        s.act(
                "her account is frozen",
                t -> accounts.freeze(new FreezeAccount(alice.get().id())));
        s.then("she cannot send money", t -> {
            var transfer = new Transfer(alice.get().id(), bob.get().id(), 60, "rent");
            var refusal = t.checkThrows("transfer", Refusal.class, () -> transfers.send(transfer));
            t.check("reason", Refusal.Reason.FROZEN, refusal.reason());
        });
    }

    private void blocksAFrozenCard(Steps s) {
        var alice = customers.given(s, "Alice", 100);
        s.setUp(
                "she has a card",
                t -> accounts.issueCard(new IssueCard(alice.get().id())));
        s.setUp(
                "her account has been frozen",
                t -> accounts.freeze(new FreezeAccount(alice.get().id())));
        s.then(
                "her card is blocked",
                t -> t.eventually(
                        "has a card", false, () -> accounts.hasCard(alice.get().id())));
    }
}
