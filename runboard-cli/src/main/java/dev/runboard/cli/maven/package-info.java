/** Compiles a Maven project with Maven itself, and finds its class path and main class. */
@NullMarked
package dev.runboard.cli.maven;

import org.jspecify.annotations.NullMarked;
