package dev.runboard.examples.bank.scenarios;

import dev.runboard.examples.bank.accounts.AccountState;
import dev.runboard.examples.bank.accounts.Transfer;
import dev.runboard.examples.bank.accounts.TransferService;
import dev.runboard.scenario.Handle;
import dev.runboard.scenario.Steps;
import org.springframework.stereotype.Component;

/** The steps of paying wages. Trace shows each of these methods as a row that opens into its steps. */
@Component
class Payroll {
    private final Customers customers;
    private final TransferService transfers;

    record Parties(Handle<AccountState> employer, Handle<AccountState> employee) {}

    Payroll(Customers customers, TransferService transfers) {
        this.customers = customers;
        this.transfers = transfers;
    }

    Parties hire(Steps s, String employer, long funds, String employee) {
        return new Parties(customers.given(s, employer, funds), customers.given(s, employee, 0));
    }

    void pay(Steps s, Parties parties, String month, long wage) {
        var receipt = s.when("the wage for " + month + " is sent", t -> {
            t.log("Sending " + wage + " for " + month);
            String from = parties.employer().get().id();
            return transfers.send(new Transfer(from, parties.employee().get().id(), wage, "wage for " + month));
        });
        s.then("the receipt is for " + wage, t -> {
            t.note("fee", receipt.get().fee());
            t.check("amount", wage, receipt.get().amount());
        });
    }
}
