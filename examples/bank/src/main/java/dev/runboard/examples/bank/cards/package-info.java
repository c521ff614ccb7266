/** What blocks a card without its owner asking: the card network's notices, and a frozen account. */
@NullMarked
package dev.runboard.examples.bank.cards;

import org.jspecify.annotations.NullMarked;
