/** Runboard's own threads, as a guest should keep them. */
@NullMarked
package dev.runboard.threads;

import org.jspecify.annotations.NullMarked;
