/** The bank's HTTP API, which its portal page uses. */
@NullMarked
package dev.runboard.examples.bank.web;

import org.jspecify.annotations.NullMarked;
