/** Works out which run a test JVM belongs to, and what started it. It needs only the JDK. */
@NullMarked
package dev.runboard.junit.launch;

import org.jspecify.annotations.NullMarked;
