/** {@code runboard ui}: the stand-alone board. Only {@code BoardServer} knows Jetty, so other commands never load it. */
@NullMarked
package dev.runboard.cli.ui;

import org.jspecify.annotations.NullMarked;
