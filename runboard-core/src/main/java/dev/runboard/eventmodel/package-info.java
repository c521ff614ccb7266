/** How an application describes its Event Model: a builder, an annotation, and the listeners that its framework knows. */
@NullMarked
package dev.runboard.eventmodel;

import org.jspecify.annotations.NullMarked;
