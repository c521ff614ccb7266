/** The board's answers as people read them, in a terminal or in Markdown. Nothing here decides anything. */
@NullMarked
package dev.runboard.cli.words;

import org.jspecify.annotations.NullMarked;
