/** Shows what the application logs under the step that caused it. It needs Logback. */
@NullMarked
package dev.runboard.logback;

import org.jspecify.annotations.NullMarked;
