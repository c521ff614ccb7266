/** What happens to accounts, and the store that keeps it. */
@NullMarked
package dev.runboard.examples.bank.events;

import org.jspecify.annotations.NullMarked;
