package dev.runboard.examples.bank.cards;

import dev.runboard.examples.bank.accounts.AccountService;
import dev.runboard.examples.bank.accounts.Command.BlockCard;
import dev.runboard.examples.bank.events.AccountEvent.Frozen;
import dev.runboard.examples.bank.events.Actor;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/** Blocks the card of an account that has been frozen, a moment later and in the bank's own name. */
@Component
public class FrozenCards {
    private final AccountService accounts;

    FrozenCards(AccountService accounts) {
        this.accounts = accounts;
    }

    @Async
    @TransactionalEventListener
    public void on(Frozen frozen) {
        try (Actor ignored = Actor.signIn("fraud desk")) {
            accounts.blockCard(new BlockCard(frozen.account()));
        }
    }
}
