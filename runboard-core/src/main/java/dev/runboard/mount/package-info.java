/** One application's console, as its adapter builds, starts and closes it. */
@NullMarked
package dev.runboard.mount;

import org.jspecify.annotations.NullMarked;
