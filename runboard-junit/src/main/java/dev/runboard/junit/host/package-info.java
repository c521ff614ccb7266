/** The JVM that a resident runner starts, to tell which tests a module has and to run those that a board asks for. */
@NullMarked
package dev.runboard.junit.host;

import org.jspecify.annotations.NullMarked;
