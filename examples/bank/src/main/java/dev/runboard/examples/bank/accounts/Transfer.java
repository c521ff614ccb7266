package dev.runboard.examples.bank.accounts;

/**
 * An order to move money.
 *
 * @param reference the sender's own name for it; ordering it again moves nothing
 */
public record Transfer(String from, String to, long amount, String reference) {}
