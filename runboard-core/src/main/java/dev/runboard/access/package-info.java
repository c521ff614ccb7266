/** Who may do what: rights, the host's say in them, and tokens. */
@NullMarked
package dev.runboard.access;

import org.jspecify.annotations.NullMarked;
