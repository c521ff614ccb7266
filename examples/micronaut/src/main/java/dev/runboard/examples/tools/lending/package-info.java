/** The tools, and who has them. */
@NullMarked
package dev.runboard.examples.tools.lending;

import org.jspecify.annotations.NullMarked;
