/** A lending library in a plain WAR. Nothing here mounts the console: its jar in {@code WEB-INF/lib} is enough. */
@NullMarked
package dev.runboard.examples.library;

import org.jspecify.annotations.NullMarked;
