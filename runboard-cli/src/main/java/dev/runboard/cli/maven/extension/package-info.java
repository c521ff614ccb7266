/**
 * A Maven extension, which tells what only Maven knows: each module's test class path, and Surefire's configuration once
 * profiles, parents and other plugins have had their say. It runs in Maven's JVM, and uses nothing else of Runboard.
 */
@NullMarked
package dev.runboard.cli.maven.extension;

import org.jspecify.annotations.NullMarked;
