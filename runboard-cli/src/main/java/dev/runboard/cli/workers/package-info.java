/** The JVMs that run a resident runner's tests: how they are started, watched, kept warm and ended. */
@NullMarked
package dev.runboard.cli.workers;

import org.jspecify.annotations.NullMarked;
