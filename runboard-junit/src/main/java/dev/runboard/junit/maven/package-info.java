/** The optional Maven extension, which tells a run how its build ended. It is loaded by Maven, and never by a test JVM. */
@NullMarked
package dev.runboard.junit.maven;

import org.jspecify.annotations.NullMarked;
