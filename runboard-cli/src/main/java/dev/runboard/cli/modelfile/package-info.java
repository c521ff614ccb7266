/** Turns an Event Model file, in any of the three formats, into the document that a board takes. */
@NullMarked
package dev.runboard.cli.modelfile;

import org.jspecify.annotations.NullMarked;
