/** An Event Model as readers get it: merged from its sources, and judged by a run. */
@NullMarked
package dev.runboard.eventmodel.view;

import org.jspecify.annotations.NullMarked;
