package dev.runboard.examples.bank.scenarios;

import dev.runboard.examples.bank.accounts.AccountService;
import dev.runboard.examples.bank.accounts.AccountState;
import dev.runboard.examples.bank.accounts.Command.CloseAccount;
import dev.runboard.examples.bank.accounts.Command.OpenAccount;
import dev.runboard.scenario.Handle;
import dev.runboard.scenario.StepContext;
import dev.runboard.scenario.Steps;
import org.springframework.stereotype.Component;

/** Steps that many scenarios share. */
@Component
class Customers {
    private final AccountService accounts;

    Customers(AccountService accounts) {
        this.accounts = accounts;
    }

    /** Declares a step that opens an account, which is closed again however the scenario ends. */
    Handle<AccountState> given(Steps s, String owner, long balance) {
        return s.given(
                owner + " has " + balance, t -> closeAfterwards(t, accounts.open(new OpenAccount(owner, balance))));
    }

    AccountState closeAfterwards(StepContext t, AccountState account) {
        return t.cleanUp("close " + account.owner() + "'s account", account, opened -> {
            if (accounts.find(opened.id()).open()) {
                accounts.close(new CloseAccount(opened.id()));
            }
        });
    }
}
