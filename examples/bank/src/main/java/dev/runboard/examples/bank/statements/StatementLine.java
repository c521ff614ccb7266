package dev.runboard.examples.bank.statements;

/** One movement of money, and the balance after it. */
public record StatementLine(String text, long change, long balance) {}
