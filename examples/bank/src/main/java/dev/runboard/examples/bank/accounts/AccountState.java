package dev.runboard.examples.bank.accounts;

/** An account as its events have it right now. */
public record AccountState(String id, String owner, long balance, boolean open) {}
