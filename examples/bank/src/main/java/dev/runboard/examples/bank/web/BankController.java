package dev.runboard.examples.bank.web;

import dev.runboard.examples.bank.accounts.AccountService;
import dev.runboard.examples.bank.accounts.AccountState;
import dev.runboard.examples.bank.accounts.Command;
import dev.runboard.examples.bank.accounts.Receipt;
import dev.runboard.examples.bank.accounts.Refusal;
import dev.runboard.examples.bank.accounts.Transfer;
import dev.runboard.examples.bank.accounts.TransferService;
import dev.runboard.examples.bank.statements.StatementLine;
import dev.runboard.examples.bank.statements.StatementPrinter;
import dev.runboard.examples.bank.statements.Statements;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

@RestController
@RequestMapping("/api")
class BankController {
    private final AccountService accounts;
    private final TransferService transfers;
    private final Statements statements;
    private final StatementPrinter printer;

    record Opening(String owner, long deposit) {}

    record Deposit(long amount) {}

    record Printout(String text) {}

    BankController(
            AccountService accounts, TransferService transfers, Statements statements, StatementPrinter printer) {
        this.accounts = accounts;
        this.transfers = transfers;
        this.statements = statements;
        this.printer = printer;
    }

    @GetMapping("/accounts")
    List<Statements.Summary> list() {
        return statements.openAccounts();
    }

    @PostMapping("/accounts")
    @ResponseStatus(HttpStatus.CREATED)
    AccountState open(@RequestBody Opening opening) {
        return accounts.open(new Command.OpenAccount(opening.owner(), opening.deposit()));
    }

    @GetMapping("/accounts/{id}")
    AccountState find(@PathVariable String id) {
        return accounts.find(id);
    }

    @DeleteMapping("/accounts/{id}")
    AccountState close(@PathVariable String id) {
        return accounts.close(new Command.CloseAccount(id));
    }

    @PostMapping("/accounts/{id}/deposits")
    AccountState deposit(@PathVariable String id, @RequestBody Deposit deposit) {
        return accounts.deposit(new Command.Deposit(id, deposit.amount()));
    }

    @GetMapping("/accounts/{id}/statement")
    List<StatementLine> statement(@PathVariable String id) {
        return statements.lines(accounts.find(id).id());
    }

    @PostMapping("/accounts/{id}/printouts")
    Printout print(@PathVariable String id) {
        return printer.print(accounts.find(id).id())
                .map(Printout::new)
                .orElseThrow(() -> new ResponseStatusException(
                        HttpStatus.SERVICE_UNAVAILABLE, "The printer was on standby and is waking up. Ask again."));
    }

    @PostMapping("/transfers")
    Receipt send(@RequestBody Transfer transfer) {
        return transfers.send(transfer);
    }

    @ExceptionHandler
    ProblemDetail refused(Refusal refusal) {
        HttpStatus status = switch (refusal.reason()) {
            case INVALID -> HttpStatus.BAD_REQUEST;
            case UNKNOWN_ACCOUNT -> HttpStatus.NOT_FOUND;
            case WRONG_CARD -> HttpStatus.FORBIDDEN;
            case CLOSED, FROZEN, INSUFFICIENT_FUNDS -> HttpStatus.CONFLICT;
        };
        return ProblemDetail.forStatusAndDetail(status, refusal.getMessage());
    }
}
