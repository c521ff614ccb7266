/** Every start goes through here: runs wait for a slot, execute, and are cancelled and sealed. */
@NullMarked
package dev.runboard.queue;

import org.jspecify.annotations.NullMarked;
