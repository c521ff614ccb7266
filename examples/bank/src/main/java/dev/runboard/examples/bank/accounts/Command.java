package dev.runboard.examples.bank.accounts;

/** What the bank can be asked to do with one account. */
public sealed interface Command {
    record OpenAccount(String owner, long firstDeposit) implements Command {}

    record Deposit(String account, long amount) implements Command {}

    record IssueCard(String account) implements Command {}

    record Withdraw(String account, long amount, String cardCode) implements Command {}

    record BlockCard(String account) implements Command {}

    record FreezeAccount(String account) implements Command {}

    record CloseAccount(String account) implements Command {}
}
