/** An application's console, and how to give it scenarios, hooks and the rest in code. */
@NullMarked
package dev.runboard;

import org.jspecify.annotations.NullMarked;
