/** Writes a reduced run in the formats that other tools read, a test at a time. It knows no HTTP and no files. */
@NullMarked
package dev.runboard.formats.exports;

import org.jspecify.annotations.NullMarked;
