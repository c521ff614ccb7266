/** How a test run finds the boards on its machine with no setting and no network call. It needs only the JDK. */
@NullMarked
package dev.runboard.announce;

import org.jspecify.annotations.NullMarked;
