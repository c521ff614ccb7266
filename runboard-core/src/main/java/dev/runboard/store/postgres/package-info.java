/**
 * The store that replicas share. A writer that changes a run locks the signal before the run's row, so revisions are in
 * commit order and writers cannot wait for each other in a circle.
 */
@NullMarked
package dev.runboard.store.postgres;

import org.jspecify.annotations.NullMarked;
