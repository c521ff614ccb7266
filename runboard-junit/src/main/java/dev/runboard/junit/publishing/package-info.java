/** Carries one JVM's events to the boards that it finds, or to a folder, on threads of its own. */
@NullMarked
package dev.runboard.junit.publishing;

import org.jspecify.annotations.NullMarked;
