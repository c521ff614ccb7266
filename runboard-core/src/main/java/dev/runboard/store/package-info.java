/** Runs on disk: one append-only NDJSON log per run, and a summary beside it that can always be rebuilt. */
@NullMarked
package dev.runboard.store;

import org.jspecify.annotations.NullMarked;
