package dev.runboard.examples.bank.cards;

import dev.runboard.examples.bank.accounts.AccountService;
import dev.runboard.examples.bank.accounts.Command.BlockCard;
import org.springframework.stereotype.Service;

/** Turns the card network's notices into the bank's own commands. */
@Service
public class CardNetwork {
    private static final String STOLEN = "43";

    /** As the network words it. Only a stolen card concerns the bank. */
    public record Notice(String holder, String code) {}

    private final AccountService accounts;

    CardNetwork(AccountService accounts) {
        this.accounts = accounts;
    }

    public void receive(Notice notice) {
        if (STOLEN.equals(notice.code())) {
            accounts.blockCard(new BlockCard(notice.holder()));
        }
    }
}
