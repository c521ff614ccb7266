/** The bank's scenarios. No other package refers to this one, so a production build could leave it out. */
@NullMarked
package dev.runboard.examples.bank.scenarios;

import org.jspecify.annotations.NullMarked;
