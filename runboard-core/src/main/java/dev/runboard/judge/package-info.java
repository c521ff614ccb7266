/** A judge that needs no model: its rubrics are rules about words, patterns and length. */
@NullMarked
package dev.runboard.judge;

import org.jspecify.annotations.NullMarked;
