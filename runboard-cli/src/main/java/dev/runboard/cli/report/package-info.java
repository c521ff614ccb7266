/** {@code runboard report}: result files to one HTML file, with no board. */
@NullMarked
package dev.runboard.cli.report;

import org.jspecify.annotations.NullMarked;
