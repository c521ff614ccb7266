/** What all commands share in speaking to their caller: output, log lines, failures and exit codes. */
@NullMarked
package dev.runboard.cli.terminal;

import org.jspecify.annotations.NullMarked;
