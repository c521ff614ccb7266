/** Whether watched projects compile, as {@code runboard watch} and resident runners report it. */
@NullMarked
package dev.runboard.builds;

import org.jspecify.annotations.NullMarked;
