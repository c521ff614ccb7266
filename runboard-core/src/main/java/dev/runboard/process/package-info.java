/** Naming a process of this machine so that another one can watch it. */
@NullMarked
package dev.runboard.process;

import org.jspecify.annotations.NullMarked;
