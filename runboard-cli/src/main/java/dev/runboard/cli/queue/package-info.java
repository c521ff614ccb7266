/** Shows and stops an application's queue. */
@NullMarked
package dev.runboard.cli.queue;

import org.jspecify.annotations.NullMarked;
