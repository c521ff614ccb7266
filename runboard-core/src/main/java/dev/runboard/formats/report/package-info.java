/**
 * The one-file report: the console's read-only page, followed by a run in packed blocks that the page opens as it needs
 * them. The public records are the blocks' contents.
 */
@NullMarked
package dev.runboard.formats.report;

import org.jspecify.annotations.NullMarked;
