package dev.runboard.examples.bank.accounts;

import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Transfers below 50 are free. From 50 the sender pays 1. */
@Component
class FeePolicy {
    static final long FEE = 1;
    private static final long FREE_BELOW = 50;

    enum Payer {
        SENDER,
        RECEIVER,
        WAIVED
    }

    private final boolean plantedBug;

    FeePolicy(@Value("${bank.planted-bug}") boolean plantedBug) {
        this.plantedBug = plantedBug;
    }

    Payer payerFor(long amount) {
        if (amount >= FREE_BELOW) {
            return Payer.SENDER;
        }
        // PLANTED BUG, so that the console has a failure to show: the receiver pays a fee that should be waived.
        // Start the bank with --bank.planted-bug=false to see "Transfers/Settles both sides" pass.
        return plantedBug ? Payer.RECEIVER : Payer.WAIVED;
    }
}
