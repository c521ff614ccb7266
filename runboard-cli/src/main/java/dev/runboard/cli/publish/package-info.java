/** The command that publishes runs. */
@NullMarked
package dev.runboard.cli.publish;

import org.jspecify.annotations.NullMarked;
