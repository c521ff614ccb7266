/** The write side: the account's rules, and the services that change accounts. */
@NullMarked
package dev.runboard.examples.bank.accounts;

import org.jspecify.annotations.NullMarked;
