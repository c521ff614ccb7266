/** Shows what the application logs under the step that caused it. Only this package needs Logback. */
@NullMarked
package dev.runboard.logback;

import org.jspecify.annotations.NullMarked;
