package dev.runboard.examples.bank;

import dev.runboard.eventmodel.Chapter;
import dev.runboard.eventmodel.EventModel;
import dev.runboard.eventmodel.EventModelProvider;
import dev.runboard.examples.bank.accounts.Account;
import dev.runboard.examples.bank.accounts.Command.BlockCard;
import dev.runboard.examples.bank.cards.CardNetwork;
import dev.runboard.examples.bank.cards.FrozenCards;
import dev.runboard.examples.bank.events.AccountEvent.CardBlocked;
import dev.runboard.examples.bank.events.AccountEvent.Closed;
import dev.runboard.examples.bank.events.AccountEvent.Deposited;
import dev.runboard.examples.bank.events.AccountEvent.FeeCharged;
import dev.runboard.examples.bank.events.AccountEvent.Opened;
import dev.runboard.examples.bank.events.AccountEvent.Received;
import dev.runboard.examples.bank.events.AccountEvent.Sent;
import dev.runboard.examples.bank.events.AccountEvent.Withdrawn;
import dev.runboard.examples.bank.statements.Projection;
import dev.runboard.examples.bank.statements.StatementLine;
import dev.runboard.examples.bank.statements.StatementPrinter;
import dev.runboard.examples.bank.statements.Statements;
import org.springframework.stereotype.Component;

/**
 * The order of the bank's slices, and what no single handler can say of them. The services' {@code @Slice} annotations
 * add their commands and events, and Spring tells what each listener consumes.
 */
@Component
class BankModel implements EventModelProvider {
    private static final String PORTAL = "Portal";
    private static final String BRANCH = "Branch counter";

    @Override
    public EventModel eventModel() {
        return EventModel.of(model -> {
            accounts(model.chapter("Accounts"));
            cards(model.chapter("Cards"));
            payments(model.chapter("Payments"));
            fraud(model.chapter("Fraud"));
        });
    }

    private static void accounts(Chapter chapter) {
        chapter.commandSlice("Open account").trigger(PORTAL);
        chapter.commandSlice("Deposit money").trigger(PORTAL);
        chapter.commandSlice("Close account")
                .trigger(PORTAL)
                .description("Scenarios only use it to clean up, so it is in drift.");
    }

    private static void cards(Chapter chapter) {
        chapter.commandSlice("Issue card").trigger(BRANCH);
        chapter.commandSlice("Withdraw cash").trigger("Cash machine").pending("Pays out no more than the balance");
    }

    private static void payments(Chapter chapter) {
        Object[] movements = {
            Deposited.class, Withdrawn.class, Sent.class, Received.class, FeeCharged.class, Closed.class
        };
        chapter.commandSlice("Send money").trigger(PORTAL);
        chapter.viewSlice("Show balances")
                .consumes(Opened.class)
                .consumes(movements)
                .projection(Projection.class)
                .readModel(Statements.Summary.class);
        chapter.viewSlice("Show statement")
                .consumes(movements)
                .projection(Projection.class)
                .readModel(StatementLine.class);
        chapter.translationSlice("Print statement")
                .trigger(PORTAL)
                .handler(StatementPrinter.class)
                .readModel(StatementLine.class)
                .externalSystem("Printer");
    }

    private static void fraud(Chapter chapter) {
        chapter.translationSlice("Block a stolen card")
                .externalSystem("Card network")
                .handler(CardNetwork.class)
                .command(BlockCard.class)
                .aggregate(Account.class)
                .emits(CardBlocked.class);
        chapter.commandSlice("Freeze account").trigger(BRANCH);
        chapter.automationSlice("Block a frozen account's card")
                .handler(FrozenCards.class)
                .command(BlockCard.class)
                .aggregate(Account.class)
                .emits(CardBlocked.class);
    }
}
