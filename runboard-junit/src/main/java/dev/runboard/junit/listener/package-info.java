/** Turns the JUnit Platform's callbacks into events. The platform finds the listeners here through ServiceLoader. */
@NullMarked
package dev.runboard.junit.listener;

import org.jspecify.annotations.NullMarked;
