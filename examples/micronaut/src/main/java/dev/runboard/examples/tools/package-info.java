/** A neighbourhood library that lends tools. */
@NullMarked
package dev.runboard.examples.tools;

import org.jspecify.annotations.NullMarked;
