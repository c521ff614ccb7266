/** Puts the appender on the root logger, where {@code runboard.logback} asks for that. */
@NullMarked
package dev.runboard.logback.root;

import org.jspecify.annotations.NullMarked;
