package dev.runboard.examples.bank.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.UUID;
import java.util.function.Consumer;
import org.springframework.stereotype.Service;

/** Commands on a single account. */
@Service
public class AccountService {
    private final Ledger ledger;

    AccountService(Ledger ledger) {
        this.ledger = ledger;
    }

    public AccountState open(String owner, long firstDeposit) {
        Account account = Account.open(UUID.randomUUID().toString(), owner);
        if (firstDeposit != 0) {
            account.deposit(firstDeposit);
        }
        ledger.save(account);
        return account.state();
    }

    public AccountState find(String id) {
        return ledger.load(id).state();
    }

    public AccountState deposit(String id, long amount) {
        return change(id, account -> account.deposit(amount));
    }

    /** Returns the card's code, of which the bank keeps only a hash. */
    public String issueCard(String id) {
        String code = UUID.randomUUID().toString();
        change(id, account -> account.issueCard(hash(code)));
        return code;
    }

    public AccountState withdraw(String id, long amount, String cardCode) {
        return change(id, account -> account.withdraw(amount, hash(cardCode)));
    }

    /** Pays out what is left. */
    public AccountState close(String id) {
        return change(id, Account::close);
    }

    private AccountState change(String id, Consumer<Account> command) {
        return ledger.retrying(() -> {
            Account account = ledger.load(id);
            command.accept(account);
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
