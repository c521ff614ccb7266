/** Runs scenarios, and tells what happens as events. It keeps no results. */
@NullMarked
package dev.runboard.engine;

import org.jspecify.annotations.NullMarked;
