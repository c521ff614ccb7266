package dev.runboard.examples.bank.accounts;

/** Published for whoever watches for guessing. The Event Model leaves it out, so the console calls it undeclared. */
public record WrongCodeEntered(String account) {}
