/**
 * The HTTP API and the page, as plain code from a {@link dev.runboard.http.Request} to a {@link
 * dev.runboard.http.Response}. One gate stands ahead of routing. An adapter only translates.
 */
@NullMarked
package dev.runboard.http;

import org.jspecify.annotations.NullMarked;
