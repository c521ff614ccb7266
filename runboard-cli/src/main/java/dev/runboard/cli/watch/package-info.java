/** Notices changes to files. It does not know what they are for. */
@NullMarked
package dev.runboard.cli.watch;

import org.jspecify.annotations.NullMarked;
