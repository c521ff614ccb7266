/** The one digest that names files, causes and states of code. */
@NullMarked
package dev.runboard.digest;

import org.jspecify.annotations.NullMarked;
