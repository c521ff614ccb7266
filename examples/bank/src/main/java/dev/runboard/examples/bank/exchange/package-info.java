/** Prices of foreign money. */
@NullMarked
package dev.runboard.examples.bank.exchange;

import org.jspecify.annotations.NullMarked;
