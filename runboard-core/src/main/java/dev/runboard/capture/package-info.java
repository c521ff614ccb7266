/** Turns what a test touches (values, exceptions, places in its code) into the JSON-safe model, without side effects. */
@NullMarked
package dev.runboard.capture;

import org.jspecify.annotations.NullMarked;
