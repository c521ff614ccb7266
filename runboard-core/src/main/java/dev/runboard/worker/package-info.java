/** What a resident runner and the JVMs that run its tests say to each other. Begin at {@link dev.runboard.worker.WorkerChannel}. */
@NullMarked
package dev.runboard.worker;

import org.jspecify.annotations.NullMarked;
