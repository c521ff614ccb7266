/** The read side: balances and statements, which follow the events a little later. */
@NullMarked
package dev.runboard.examples.bank.statements;

import org.jspecify.annotations.NullMarked;
