/** The {@code runboard} command. Each of its commands is a class in a package below this one. */
@NullMarked
package dev.runboard.cli;

import org.jspecify.annotations.NullMarked;
