package dev.runboard.examples.bank.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.eventmodel.Slice;
import dev.runboard.examples.bank.accounts.Command.BlockCard;
import dev.runboard.examples.bank.accounts.Command.CloseAccount;
import dev.runboard.examples.bank.accounts.Command.Deposit;
import dev.runboard.examples.bank.accounts.Command.FreezeAccount;
import dev.runboard.examples.bank.accounts.Command.IssueCard;
import dev.runboard.examples.bank.accounts.Command.OpenAccount;
import dev.runboard.examples.bank.accounts.Command.Withdraw;
import dev.runboard.examples.bank.events.AccountEvent.CardIssued;
import dev.runboard.examples.bank.events.AccountEvent.Closed;
import dev.runboard.examples.bank.events.AccountEvent.Deposited;
import dev.runboard.examples.bank.events.AccountEvent.Flagged;
import dev.runboard.examples.bank.events.AccountEvent.Frozen;
import dev.runboard.examples.bank.events.AccountEvent.Opened;
import dev.runboard.examples.bank.events.AccountEvent.Withdrawn;
import dev.runboard.scenario.Touches;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.UUID;
import java.util.function.Consumer;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;

/** Handles the commands on a single account. */
@Service
public class AccountService {
    private final Ledger ledger;
    private final ApplicationEventPublisher listeners;

    AccountService(Ledger ledger, ApplicationEventPublisher listeners) {
        this.ledger = ledger;
        this.listeners = listeners;
    }

    public AccountState find(String id) {
        return ledger.load(id).state();
    }

    public boolean hasCard(String id) {
        return ledger.load(id).hasCard();
    }

    @Slice(
            value = "Open account",
            command = OpenAccount.class,
            aggregate = Account.class,
            emits = {Opened.class, Deposited.class})
    public AccountState open(OpenAccount command) {
        Touches.command(command);
        Account account = Account.open(UUID.randomUUID().toString(), command.owner());
        if (command.firstDeposit() != 0) {
            account.deposit(command.firstDeposit());
        }
        ledger.save(account);
        return account.state();
    }

    @Slice(value = "Deposit money", command = Deposit.class, aggregate = Account.class, emits = Deposited.class)
    public AccountState deposit(Deposit command) {
        return change(command, command.account(), account -> account.deposit(command.amount()));
    }

    /** Returns the card's code, of which the bank keeps only a hash. */
    @Slice(value = "Issue card", command = IssueCard.class, aggregate = Account.class, emits = CardIssued.class)
    public String issueCard(IssueCard command) {
        String code = UUID.randomUUID().toString();
        change(command, command.account(), account -> account.issueCard(hash(code)));
        return code;
    }

    @Slice(value = "Withdraw cash", command = Withdraw.class, aggregate = Account.class, emits = Withdrawn.class)
    public AccountState withdraw(Withdraw command) {
        try {
            return change(
                    command,
                    command.account(),
                    account -> account.withdraw(command.amount(), hash(command.cardCode())));
        } catch (Refusal refusal) {
            if (refusal.reason() == Refusal.Reason.WRONG_CARD) {
                listeners.publishEvent(new WrongCodeEntered(command.account()));
            }
            throw refusal;
        }
    }

    /** Does nothing if the account has no card. */
    public AccountState blockCard(BlockCard command) {
        return change(command, command.account(), Account::blockCard);
    }

    /** No scenario freezes a large balance, so none sees {@link Flagged}, and the console shows the disagreement. */
    @Slice(
            value = "Freeze account",
            command = FreezeAccount.class,
            aggregate = Account.class,
            emits = {Frozen.class, Flagged.class})
    public AccountState freeze(FreezeAccount command) {
        return change(command, command.account(), Account::freeze);
    }

    /** Pays out what is left. */
    @Slice(value = "Close account", command = CloseAccount.class, aggregate = Account.class, emits = Closed.class)
    public AccountState close(CloseAccount command) {
        return change(command, command.account(), Account::close);
    }

    private AccountState change(Command command, String id, Consumer<Account> decision) {
        // Events need no such call: they go through Spring, where Runboard sees them.
        Touches.command(command);
        return ledger.retrying(() -> {
            Account account = ledger.load(id);
            decision.accept(account);
            ledger.save(account);
            return account.state();
        });
    }

    private static String hash(String code) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(code.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
