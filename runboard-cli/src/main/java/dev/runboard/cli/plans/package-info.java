/** The command for plans and ladders. */
@NullMarked
package dev.runboard.cli.plans;

import org.jspecify.annotations.NullMarked;
