/** {@link dev.runboard.Runboard} is the front door for an adapter, or for a host that mounts the console by hand. */
@NullMarked
package dev.runboard;

import org.jspecify.annotations.NullMarked;
