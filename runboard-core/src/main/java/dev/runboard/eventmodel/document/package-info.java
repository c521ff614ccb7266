/** What one source says of an Event Model: the body of a push, and what importers and the builder produce. */
@NullMarked
package dev.runboard.eventmodel.document;

import org.jspecify.annotations.NullMarked;
