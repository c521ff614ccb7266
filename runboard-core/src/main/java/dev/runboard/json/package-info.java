/** Runboard's own JSON, kept apart from the host's. */
@NullMarked
package dev.runboard.json;

import org.jspecify.annotations.NullMarked;
