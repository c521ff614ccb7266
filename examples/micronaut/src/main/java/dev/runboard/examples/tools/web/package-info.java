/** The HTTP API behind the library's page. */
@NullMarked
package dev.runboard.examples.tools.web;

import org.jspecify.annotations.NullMarked;
