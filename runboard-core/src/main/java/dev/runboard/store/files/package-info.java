/** The store of one process: an append-only NDJSON file for each run, and beside it what can be rebuilt from that. */
@NullMarked
package dev.runboard.store.files;

import org.jspecify.annotations.NullMarked;
