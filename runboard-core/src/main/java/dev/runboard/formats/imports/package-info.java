/** Turns result files into the events of one run. It reduces nothing, masks nothing and stores nothing. */
@NullMarked
package dev.runboard.formats.imports;

import org.jspecify.annotations.NullMarked;
