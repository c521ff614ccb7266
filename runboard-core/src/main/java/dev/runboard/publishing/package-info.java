/** Freezes finished runs as one-file reports, and hands them to a sink. A host implements {@link dev.runboard.host.ReportSink}. */
@NullMarked
package dev.runboard.publishing;

import org.jspecify.annotations.NullMarked;
