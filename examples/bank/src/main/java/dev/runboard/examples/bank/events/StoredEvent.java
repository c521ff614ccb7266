package dev.runboard.examples.bank.events;

/** An event with its place in the account's history, counting from 1, and who caused it. */
public record StoredEvent(int version, String actor, AccountEvent event) {}
