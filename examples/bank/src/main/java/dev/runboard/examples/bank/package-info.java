/** A small event-sourced bank that has Runboard inside. Amounts are whole units of play money. */
@NullMarked
package dev.runboard.examples.bank;

import org.jspecify.annotations.NullMarked;
