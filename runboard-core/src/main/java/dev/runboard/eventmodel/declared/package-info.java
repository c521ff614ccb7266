/** Turns an application's builders, annotations and event listeners into the documents of its Event Models. */
@NullMarked
package dev.runboard.eventmodel.declared;

import org.jspecify.annotations.NullMarked;
